"""Your own worlds: the panel that starts, imports, shares and removes settings."""

import json
from dataclasses import replace

from htpy import Element, Node, bdi, button, div, h3, li, p, small, span, ul

from game.app.core.app import Action, App, Panel
from game.app.core.reply import File, Notice
from game.app.core.uploads import uploads_of
from game.app.panels import update_offer, workshop
from game.app.panels.file_intake import Placed, listed, paste_field, picker, report_of
from game.app.worlds.own_settings import CheckedSetting, OwnSettings, read_setting
from game.atlas.stamping.stamps import glyph
from game.language import _, capitalised, ngettext, pgettext
from game.settings import document, limits
from game.settings.built_in import built_in, built_ins
from game.table.fields import Form, sent
from game.table.refusal import Refusal, Stale
from game.table.setting import Setting
from game.widgets.controls import does, icon_button, opens
from game.widgets.icon import icon
from game.widgets.modal import modal


def _requested_world(app: App, form: Form) -> Setting:
    return OwnSettings(app.device).find(sent(form, "of")) or built_in(sent(form, "of"))


def copy_setting(app: App, form: Form) -> None:
    own, first = OwnSettings(app.device), _requested_world(app, form)
    # Translators: the first name of a copy of one of Regnal’s worlds, whose own name is put in lower case.
    ours = capitalised(_("Our {world}", world=first.name.lower()))[: limits.NAME]
    name = own.free_name(ours if first in built_ins() else first.name)
    like = first.id if first in built_ins() else first.like
    copy = own.add(CheckedSetting(replace(first, name=name, like=like)))
    app.panel = {"name": "world", "of": copy.id}


def export_setting(app: App, form: Form) -> bool:
    setting = _requested_world(app, form)
    name = _("{name} setting", name=setting.name)
    app.reply.file = File(f"{name}.json", "application/json", document.write(setting))
    return False


def remove_setting(app: App, form: Form) -> None:
    own = OwnSettings(app.device)
    if (setting := own.find(sent(form, "of"))) is None:
        raise Stale("That world is gone already.")
    own.remove(setting)
    app.panel = {"name": "worlds"}
    app.reply.notice = Notice(_("Removed “{name}”.", name=setting.name))


def import_settings(app: App, form: Form) -> None:
    from game.settings.reading import ASSUMPTION, BadSetting

    outcomes: list[tuple[str, str, Placed]] = []  # of each file: its name, and the news or else the problems
    updates = []
    for upload in uploads_of(app.upload, form):
        try:
            setting, assumed = read_setting(upload.contents())
            new, remarks = CheckedSetting(setting), [str(ASSUMPTION)] if assumed else []
            if new.other_version(app.device):
                updates.append((new, remarks))
            else:
                outcomes.append((upload.label, " ".join([_add(app, new), *remarks]), ()))
        except BadSetting as bad:
            outcomes.append((upload.label, "", [(str(each.where), str(each.what)) for each in bad.problems]))
        except Refusal as refusal:
            outcomes.append((upload.label, "", [("", str(refusal))]))
    app.panel = {"name": "worlds"}
    if len(outcomes) == 1 and outcomes[0][1]:
        app.reply.notice = Notice(outcomes[0][1])
    else:
        app.panel["outcomes"] = json.dumps(outcomes)
    for new, remarks in updates:
        update_offer.ask(app, new, remarks)


def _add(app: App, new: CheckedSetting) -> str:
    """Stores a world, and returns the news."""
    own = OwnSettings(app.device)
    if same := own.holding(new.setting):
        return _("This world is already here, as “{name}”.", name=same.name)
    return _("Imported “{name}”. Choose it when a new game begins.", name=own.add(new).name)


def _picker(words: str) -> Element:
    return picker(words, "import-setting", limits.FILE_BYTES, primary=False)


def panel(app: App) -> Node:
    own = OwnSettings(app.device)
    if outcomes := json.loads(app.panel.get("outcomes", "[]")):
        imported = sum(bool(news) for _file, news, _problems in outcomes)
        return modal(
            ngettext(
                "{imported} of {count} world imported",
                "{imported} of {count} worlds imported",
                len(outcomes),
                imported=imported,
            )
            if imported
            else _("Nothing imported"),
            (
                report_of(
                    file, bool(news), p[news or _("Put this right and import it again.")], listed(problems)
                )
                for file, news, problems in outcomes
            ),
            div(".actions")[
                _picker(_("Import again")), button(".quiet", opens("worlds"))[_("Back to the worlds")]
            ],
            wide=True,
        )
    if going := own.find(app.panel.get("remove", "")):
        return modal(
            _("Remove “{name}”?", name=going.name),
            p[_("Games that began in it keep it. To begin new ones there, you will need its file.")],
            div(".actions")[
                button(".primary", does("remove-setting", of=going.id))[pgettext("world", "Remove it")],
                button(does("export-setting", of=going.id))[
                    icon("i-download"), pgettext("world", "Export it first")
                ],
                button(".quiet", opens("worlds"))[pgettext("world", "Keep it")],
            ],
        )
    ours = own.all()
    return modal(
        _("Your own worlds"),
        workshop.tabs("worlds"),
        p(".lead")[_("A world gives both games their paper, names and ideas. It changes no rule.")],
        bool(ours)
        and [h3[pgettext("world", "Yours")], ul(".worlds")[(_row(setting, True) for setting in ours)]],
        h3[_("Start from one of Regnal’s")],
        ul(".worlds")[(_row(setting, False) for setting in built_ins())],
        div(".deck-import")[
            _picker(_("Import a world")),
            paste_field(
                f"world-paste-{len(ours)}", "import-setting", _("Or paste one here"), _("Import pasted text")
            ),
        ],
        wide=True,
    )


def _row(setting: Setting, ours: bool) -> Element:
    name, copies = setting.name, does("copy-setting", of=setting.id)
    return li(".own-deck", id=f"world-{setting.id}")[
        button(".pick", opens("world", of=setting.id) if ours else copies)[
            span(".swatch", data_swatch=setting.paper)[glyph(setting.emblem)],
            span(".words")[bdi[name], small(dir="auto")[_("Tap to edit") if ours else setting.about]],
        ],
        div(".exports")[
            icon_button("i-download", _("Export {name}", name=name), does("export-setting", of=setting.id)),
            ours and icon_button("i-copy", _("Start another from {name}", name=name), copies),
            ours
            and icon_button("i-trash-2", _("Remove {name}", name=name), opens("worlds", remove=setting.id)),
        ],
    ]


ACTIONS: dict[str, Action] = {
    "copy-setting": copy_setting,
    "export-setting": export_setting,
    "remove-setting": remove_setting,
    "import-setting": import_settings,
    **update_offer.ACTIONS,
}
PANELS: dict[str, Panel] = {"worlds": panel, **update_offer.PANELS}
