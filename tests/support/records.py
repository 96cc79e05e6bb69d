"""Comparing a loaded record with a stored one."""


def contains_all(actual, expected):
    """Whether `actual` has every value of `expected`. Later versions may add keys."""
    if isinstance(expected, dict):
        return all(contains_all(actual[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(actual) == len(expected) and all(map(contains_all, actual, expected))
    return actual == expected
