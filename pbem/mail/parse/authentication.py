"""Read Authentication-Results (RFC 8601). Only a failure counts: a forger can add a pass, and cannot take one away."""

import re

_TOKEN = re.compile(r'\\.|[()"]|[^\\()"]+', re.DOTALL)
_FAILED = r"dmarc\s*(?:/\s*[0-9]+\s*)?=\s*fail\b"
_AS_A_RESULT = re.compile(rf"(?:^|;)\s*{_FAILED}", re.IGNORECASE)  # Outlook puts no server's name first
_ANYWHERE = re.compile(_FAILED, re.IGNORECASE)


def failed_dmarc(header: str) -> bool:
    """Comments and quoted strings can hold anything, also the sender's own words, so they are passed over."""
    kept, depth, in_quotes = list[str](), 0, False
    for token in _TOKEN.findall(header):
        if token == '"' and not depth:
            in_quotes = not in_quotes
        elif token == "(" and not in_quotes:
            depth += 1
        elif token == ")" and depth:
            depth -= 1
        elif not (depth or in_quotes):
            kept.append(token)
    left_open = depth or in_quotes  # which could hide the result
    return bool(_ANYWHERE.search(header) if left_open else _AS_A_RESULT.search(" ".join(" ".join(kept).split())))
