"""Places on a scan as they lie when the page is held to be read."""

import math

from nomread.document.page import Box, Page

Matrix = tuple[int, int, int, int, int, int]
"""As in SVG: x′ = a x + c y + e, and y′ = b x + d y + f."""


def quarter_turns(page: Page) -> int:
    """How many turns clockwise put the scan upright."""
    return round(page.rotation / 90) % 4


def upright_size(page: Page) -> tuple[int, int]:
    return (page.height, page.width) if quarter_turns(page) % 2 else (page.width, page.height)


def to_upright(page: Page) -> Matrix:
    """From the scan's pixels to those of the scan after its quarter turns and its flip. Any skew stays."""
    width, height = page.width, page.height
    turned = ((1, 0, 0, 1, 0, 0), (0, 1, -1, 0, height, 0), (-1, 0, 0, -1, width, height), (0, -1, 1, 0, 0, width))
    a, b, c, d, e, f = turned[quarter_turns(page)]
    return (-a, b, -c, d, upright_size(page)[0] - e, f) if page.mirrored else (a, b, c, d, e, f)


def as_read(box: Box, page: Page) -> tuple[float, float]:
    """How far a box's centre is to the right of the scan's middle and below it, along the text's own lines."""
    angle, x, y = math.radians(page.rotation), box.centre[0] - page.width / 2, box.centre[1] - page.height / 2
    across, down = x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)
    return -across if page.mirrored else across, down
