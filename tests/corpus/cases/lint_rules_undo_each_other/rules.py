import re

FIXES = {
    "W291": str.rstrip,
    "E501": lambda line: line.replace(" = ", "="),
    "E225": lambda line: line.replace("=", " = "),
}


def first_violation(line):
    if line != line.rstrip():
        return "W291"
    if len(line) > 30:
        return "E501"
    return "E225" if re.search(r"\w=\w", line) else None
