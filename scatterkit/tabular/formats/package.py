"""The parts inside an xlsx file, wherever and however its writer stored them."""

import codecs
import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

USUAL_WORKBOOK = "xl/workbook.xml"


class Package:
    def __init__(self, data: bytes, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self.names = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
        top = {kind: p for _, kind, p in self.links("")} if "_rels/.rels" in self.names else {}
        self.workbook = top.get("officeDocument", USUAL_WORKBOOK)
        self.parts = {kind: part for _, kind, part in self.links(self.workbook)}
        self.data = data if self._is_regular() else self._repacked()

    def read(self, part: str) -> bytes:
        xml = self.archive.read(self.names[part.lower()])
        if _is_utf16(xml):
            order = "utf-16" if xml.startswith((codecs.BOM_LE, codecs.BOM_BE)) else "utf-16-le"
            return re.sub(r"^<\?xml.*?\?>", "", xml.decode(order)).encode()
        return xml

    def optional(self, kind: str) -> bytes:
        part = self.parts.get(kind, "")
        return self.read(part) if part.lower() in self.names else b""

    def links(self, part: str) -> Iterator[tuple[str, str, str]]:
        """The id, kind and target of each of a part's relationships."""
        folder, name = posixpath.split(part)
        for link in ElementTree.fromstring(
            self.read(posixpath.join(folder, "_rels", f"{name}.rels"))
        ):
            target = posixpath.join("/", folder, link.get("Target", "").replace("\\", "/"))
            kind = link.get("Type", "").rpartition("/")[2]
            yield link.get("Id", ""), kind, posixpath.normpath(target).lstrip("/")

    def worksheets(self) -> Iterator[tuple[str, bool, str]]:
        """Each tab's name, whether it is hidden, and its part."""
        parts = {id_: part for id_, kind, part in self.links(self.workbook) if kind == "worksheet"}
        for sheet in ElementTree.fromstring(self.read(self.workbook)).iterfind(".//{*}sheet"):
            link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
            if link in parts:
                yield sheet.get("name", ""), sheet.get("state", "visible") != "visible", parts[link]

    def _is_regular(self) -> bool:
        for name in (name for name in self.names.values() if name.endswith((".xml", ".rels"))):
            with self.archive.open(name) as part:
                if "\\" in name or _is_utf16(part.read(2)):
                    return False
        return True

    def _repacked(self) -> bytes:
        """As the libraries expect it: in UTF-8, with forward slashes."""
        out = io.BytesIO()
        with zipfile.ZipFile(out, "w") as archive:
            for part, name in self.names.items():
                if part.endswith((".xml", ".rels")):
                    archive.writestr(name.replace("\\", "/"), self.read(part))
        return out.getvalue()


def _is_utf16(xml: bytes) -> bool:
    return xml.startswith((codecs.BOM_LE, codecs.BOM_BE, b"<\0"))
