"""Numbers written in Hán characters."""

_DIGITS = dict(zip("〇一二三四五六七八九", range(10), strict=True))
_UNITS = {"十": 10, "百": 100, "千": 1000}
_OTHER_FORMS = str.maketrans(
    dict(zip("零○壹貳弍參叁肆伍陸柒捌玖拾", "〇〇一二二三三四五六七八九十", strict=True))
    | {"廿": "二十", "卄": "二十", "卅": "三十", "卌": "四十"}
)
NUMERALS = "".join([*_DIGITS, *_UNITS, *map(chr, _OTHER_FORMS)])


def number_in(text: str) -> int | None:
    """The value of 二十一, 廿一 or 二一. None if the text is anything but one number."""
    text = text.translate(_OTHER_FORMS)
    if text and all(character in _DIGITS for character in text):
        return int("".join(str(_DIGITS[character]) for character in text))
    total, digit, last_unit = 0, 0, max(_UNITS.values()) + 1
    for character in text:
        if character in _DIGITS and not digit:
            digit = _DIGITS[character]
        elif _UNITS.get(character, last_unit) < last_unit:
            last_unit = _UNITS[character]
            total, digit = total + (digit or 1) * last_unit, 0
        else:
            return None
    return total + digit or None
