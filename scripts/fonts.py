#!/usr/bin/python3
"""Rebuilds assets/fonts from Debian's fonts-noto-core and fonts-vollkorn.

Needs python3-fonttools. Noto Sans gains the minus sign and the arrow that it
lacks, so that neither depends on the player's system. Vollkorn loses its
old-style figures, so that every figure falls back to Noto Sans. Hinting goes,
because neither the window nor a PDF uses it.
"""
from pathlib import Path

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

SYSTEM = Path("/usr/share/fonts/truetype")
OUT = Path(__file__).resolve().parent.parent / "assets" / "fonts"
MINUS, ARROW = 0x2212, 0x2192


def add(font, code, pen, width):
    name = f"uni{code:04X}.added"
    glyph = pen.glyph()
    font["glyf"][name] = glyph
    glyph.recalcBounds(font["glyf"])
    font["hmtx"][name] = (width, glyph.xMin)
    font.setGlyphOrder(font["glyf"].glyphOrder)
    for table in font["cmap"].tables:
        table.cmap[code] = name


def add_minus(font):
    """The minus is the crossbar of the face's own plus."""
    points = list(font["glyf"]["plus"].coordinates)
    left, right = min(x for x, _ in points), max(x for x, _ in points)
    low, high = sorted(y for x, y in points if x == left)
    pen = TTGlyphPen(None)
    pen.moveTo((left, low))
    for corner in (left, high), (right, high), (right, low):
        pen.lineTo(corner)
    pen.closePath()
    add(font, MINUS, pen, font["hmtx"]["plus"][0])


def add_arrow(font):
    math = TTFont(SYSTEM / "noto" / "NotoSansMath-Regular.ttf")
    arrow = math.getGlyphSet()[math.getBestCmap()[ARROW]]
    pen = TTGlyphPen(None)
    arrow.draw(pen)
    add(font, ARROW, pen, arrow.width)


def save(font, name, without=""):
    cutter = subset.Subsetter(subset.Options(hinting=False, notdef_outline=True, name_IDs=["*"]))
    cutter.populate(unicodes=set(font.getBestCmap()) - set(map(ord, without)))
    cutter.subset(font)
    font.save(OUT / name)


for face in "Regular", "Bold", "Italic":
    file = f"NotoSans-{face}.ttf"
    noto = TTFont(SYSTEM / "noto" / file, recalcTimestamp=False)
    noto.ensureDecompiled()
    add_minus(noto)
    add_arrow(noto)
    save(noto, file)

file = "Vollkorn-SemiBold.ttf"
save(TTFont(SYSTEM / "vollkorn" / file, recalcTimestamp=False), file, without="0123456789")
