#!/usr/bin/python3
"""Rebuilds assets/fonts from Debian's fonts-noto-core and fonts-vollkorn.

Needs python3-fonttools. Noto Sans gains the minus sign and the arrow that it
lacks, so that neither depends on the player's system. Vollkorn's old-style
figures give way to those of Noto Sans: falling back to them instead would make
Fyne load some 10 MB of fonts. Hinting goes, because neither the window nor a
PDF uses it.
"""
from pathlib import Path

from fontTools import subset
from fontTools.pens.transformPen import TransformPen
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
        if table.isUnicode():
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


def borrow(font, lender, code, scale=1):
    glyph = lender.getGlyphSet()[lender.getBestCmap()[code]]
    pen = TTGlyphPen(None)
    glyph.draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
    add(font, code, pen, round(glyph.width * scale))


def load(folder, name):
    font = TTFont(SYSTEM / folder / name, recalcTimestamp=False)
    font.ensureDecompiled()
    return font


def save(font, name):
    cutter = subset.Subsetter(subset.Options(hinting=False, notdef_outline=True, name_IDs=["*"]))
    cutter.populate(unicodes=font.getBestCmap())
    cutter.subset(font)
    font.save(OUT / name)


for face in "Regular", "Bold", "Italic":
    file = f"NotoSans-{face}.ttf"
    noto = load("noto", file)
    add_minus(noto)
    borrow(noto, load("noto", "NotoSansMath-Regular.ttf"), ARROW)
    save(noto, file)

for face, lender in ("SemiBold", "Bold"), ("Regular", "Regular"), ("Italic", "Italic"):
    file = f"Vollkorn-{face}.ttf"
    vollkorn, noto = load("vollkorn", file), load("noto", f"NotoSans-{lender}.ttf")
    for figure in "0123456789":
        borrow(vollkorn, noto, ord(figure), vollkorn["OS/2"].sCapHeight / noto["OS/2"].sCapHeight)
    save(vollkorn, file)
