"""Games as people and scripts see them: words, text boards, pictures, pages and JSON."""
