"""What a catalogue says of its own language."""

from game.language.messages import _, pgettext


def own_name() -> str:
    # Translators: your language's name for itself, as the menu lists it.
    return pgettext("this language", "English")


def direction() -> str:
    # Translators: "rtl" if your language is written from right to left, and otherwise "ltr".
    return "rtl" if pgettext("text direction", "ltr") == "rtl" else "ltr"


def translation_credit() -> str:
    # Translators: say who or what made this translation.
    credit = pgettext("translation credit", "Regnal is written in English.")
    return "" if credit == "Regnal is written in English." else credit


def needs_scripts() -> str:
    return _("Regnal needs JavaScript. Turn it on for this site, then reload.")
