"""How a book is to be printed, apart from which rules it has."""

from dataclasses import dataclass

FORMATS = ("html", "pdf", "cards", "sheets")


@dataclass(frozen=True)
class Settings:
    paper: str = "a4"  # or letter
    sidebars: bool = False  # keep them in a custom book
    ink_saver: bool = False
    booklet: bool = False
    large_print: bool = False
    tagged: bool = False
    deck: str = ""  # just this one
    card_size: str = "poker"  # a name, or WIDTHxHEIGHT in millimetres
    bleed: float = 0  # millimetres
    duplex: str = "long"  # the edge that the printer flips on: long, short or none
    back_offset: tuple[float, float] = (0, 0)  # millimetres right and down
    against: str = ""  # the edition or preset that "Our house rules" compares with
