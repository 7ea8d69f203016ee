"""The table's own map: a picture, or photos of one on paper. assets/scripts/photos keeps the bytes."""

from dataclasses import replace

from htpy import Element, Node, aside, button, div, h2, img, input, label, li, p, small, span, strong, ul

from game.app.core.app import Action, App, Panel
from game.app.core.open_game import OpenGame
from game.app.core.reply import Notice
from game.app.play import deleting
from game.atlas.model.photos import ON_PAPER, in_use, is_on_paper, photos_in, telling_of
from game.box.screen import Screen
from game.chronicle.dates import date_heading
from game.language import _, pgettext
from game.table import limits
from game.table.attachments import Photo
from game.table.fields import Form, sent
from game.table.refusal import Refusal, Stale
from game.widgets.controls import closes, does, icon_button
from game.widgets.icon import icon
from game.widgets.modal import modal


def tell_page(app: App) -> None:
    app.reply.photos = [photo.file for photo in photos_in(app.game.table.told)]


def _year(open_game: OpenGame, screen: Screen) -> int:
    """The year that a photo shows if it is taken now."""
    if screen.ended_year is not None:
        return screen.ended_year
    years = (photo.year for photo in photos_in(open_game.table.told))
    return screen.map.hand.year if screen.map else max(years, default=0)


def add(app: App, form: Form) -> None:
    """Names a photo in the save, before the page stores it."""
    open_game, photos = app.game, photos_in(app.game.table.told)
    if len(photos) >= limits.PHOTOS:
        raise Refusal(_("A game keeps {most} photos. Delete one to make room.", most=limits.PHOTOS))
    year = _year(open_game, open_game.screen({}))
    # Play may have been undone to before some of the others.
    earlier = (replace(photo, year=min(year, photo.year)) for photo in photos)
    open_game.table.keep(telling_of([*earlier, Photo(sent(form, "file"), year)]))
    if not app.panel:
        app.reply.notice = Notice(_("The photo is in the book."))


def _named(app: App, form: Form) -> tuple[Photo, list[Photo]]:
    """The photo, and all of the game's."""
    photos = list(photos_in(app.game.table.told))
    if (photo := next((each for each in photos if each.file == sent(form, "file")), None)) is None:
        raise Stale("That photo is gone.")
    return photo, photos


def turn(app: App, form: Form) -> None:
    photo, photos = _named(app, form)
    photos[photos.index(photo)] = replace(photo, turn=(photo.turn + 90) % 360)
    app.game.table.keep(telling_of(photos))


def use_again(app: App, form: Form) -> None:
    photo, photos = _named(app, form)
    photos.remove(photo)
    app.game.table.keep(telling_of([*photos, photo]))


def delete(app: App, form: Form) -> None:
    photo, photos = _named(app, form)
    place = photos.index(photo)
    del photos[place]
    deleting.delete(app, telling_of([photo]), telling_of(photos), _("The photo is deleted."), place)


def draw_on_paper(app: App, form: Form) -> None:
    open_game = app.game
    since = str(_year(open_game, open_game.screen({}))) if sent(form, "on") else ""
    open_game.table.tell(ON_PAPER, since)


def _picker(words: str, primary: bool) -> Element:
    """A picture that is dropped or pasted goes here too."""
    return label(class_=["button", {"primary": primary}])[
        icon("i-camera"),
        words,
        input(type="file", accept="image/*", data_file="pick-photo", data_limit=limits.PICTURE_BYTES),
    ]


def offer(open_game: OpenGame, screen: Screen) -> Node:
    """Asks a table that draws on paper for a photo, when an era or the game ends."""
    told = open_game.table.told
    if not (is_on_paper(told) and screen.map and (screen.ended_year is not None or open_game.table.over)):
        return None
    year = _year(open_game, screen)
    if open_game.photo_passed == year or any(photo.year >= year for photo in photos_in(told)):
        return None
    return aside("#recap.blanks", aria_labelledby="recap-title")[
        div[h2("#recap-title")[_("The map")], p[_("Put your map in the book.")]],
        _picker(_("Take a photo"), primary=False),
        icon_button("i-x", _("No photo this time"), does("pass-photo")),
    ]


def pass_over(app: App, form: Form) -> None:
    app.game.photo_passed = _year(app.game, app.game.screen({}))


def _item(photo: Photo, date: str, is_used: bool) -> Element:
    return li(id=f"photo-{photo.file[:16]}")[
        img(data_photo=photo.file, data_turned=photo.turn, alt=""),
        span[strong[date], not is_used and small[pgettext("photo", "Replaced")]],
        icon_button(
            "i-rotate-cw", _("Turn the photo"), does("turn-photo", file=photo.file) | {"data-repeats": True}
        )
        if is_used
        else button(".quiet", does("use-photo", file=photo.file))[pgettext("photo", "Use again")],
        icon_button("i-trash-2", _("Delete the photo"), does("delete-photo", file=photo.file)),
    ]


def panel(app: App) -> Node:
    if app.open_game is None:
        return None
    table, view = app.game.table, app.game.map_view
    photos, used, on_paper = photos_in(table.told), in_use(table.told), is_on_paper(table.told)
    items = (_item(it, date_heading(table.setting.turn, it.year), it in used) for it in reversed(photos))
    paper = button(does("draw-on-paper", on="" if on_paper else "yes"), aria_pressed=str(on_paper).lower())[
        icon("i-pencil"),
        span[
            _("We draw on paper"),
            small[_("Regnal asks for no drawing, and for a photo when an era or the game ends.")],
        ],
    ]
    return modal(
        _("Your own map"),
        div(".own-map")[
            p[
                _("Drag a place with Select to pin it on your photo. The book prints only those.")
                if on_paper
                else _("A photo or a picture can be the map. You can draw on it, and pin places to it.")
            ],
            bool(view and view.drawable) and div(".menu")[paper],
            bool(photos) and ul[items],
            div(".actions")[
                _picker(_("Choose or take a photo"), primary=not (photos or on_paper)),
                bool(photos or on_paper) and button(".primary", closes())[_("Done")],
            ],
            p(".small-print")[
                _(
                    "JPEG, PNG or WebP, up to {size} MB. "
                    "It stays on this tablet, without where and when it was taken.",
                    size=limits.PICTURE_BYTES // 10**6,
                )
            ],
        ],
    )


ACTIONS: dict[str, Action] = {
    "add-photo": add,
    "turn-photo": turn,
    "use-photo": use_again,
    "delete-photo": delete,
    "draw-on-paper": draw_on_paper,
    "pass-photo": pass_over,
}
PANELS: dict[str, Panel] = {"own-map": panel}
