"""Game records: the .ftg files of docs/notation.md."""

from five_towers.records.decoding import MAX_BYTES
from five_towers.records.errors import RecordError
from five_towers.records.reading import read
from five_towers.records.record import Record

__all__ = ["MAX_BYTES", "Record", "RecordError", "read"]
