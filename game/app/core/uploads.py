"""The files that came with one action. assets/scripts/page/files.js sends them end to end."""

from dataclasses import dataclass

from game.language import _
from game.table.fields import Form, sent
from game.table.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Upload:
    name: str  # blank for what was pasted
    data: bytes | str | None  # pasted into a field, it is text already

    @property
    def label(self) -> str:
        return self.name or _("The pasted text")

    def contents(self) -> bytes | str:
        if self.data is None:
            raise Refusal(_("The browser could not open this. It may be a folder, or not yet downloaded."))
        return self.data


def uploads_of(joined: bytes, form: Form) -> list[Upload]:
    if "size" not in form:
        return [Upload(_printable(sent(form, "name")), joined or sent(form, "text"))]
    uploads, start = [], 0
    for name, size in zip(form["name"], form["size"], strict=True):
        end = start + (int(size) if size.isdecimal() else 0)
        uploads.append(Upload(_printable(name), joined[start:end] if size.isdecimal() else None))
        start = end
    return uploads


def _printable(name: str) -> str:
    return "".join(each if each.isprintable() else " " for each in name)
