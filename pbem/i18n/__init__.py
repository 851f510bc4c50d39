"""The languages that pbem writes, and the wording of phrases in them."""
