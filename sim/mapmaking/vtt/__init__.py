"""Tables from Universal VTT files, as Dungeondraft and other map makers export them."""

from sim.mapmaking.vtt.importer import SUFFIXES, USUAL_SCALE_CM, Imported, import_vtt

__all__ = ["SUFFIXES", "USUAL_SCALE_CM", "Imported", "import_vtt"]
