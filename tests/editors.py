"""An editor's form, as the page would send it."""

import re
from html import unescape

PUT_BACK = {"put-back": "yes"}


def as_sent(html):
    """The fields of the form that saves itself, untouched."""
    form = re.search(r'<form[^>]*id="edit-.*?</form>', html, re.DOTALL)[0]
    fields = re.findall(
        r'<input(?![^>]*(?:checkbox|radio))(?=[^>]* name="([^"]+)")[^>]* value="([^"]*)"', form
    )
    fields += re.findall(r'<input type="(?:checkbox|radio)" name="([^"]+)" value="([^"]*)" checked', form)
    fields += re.findall(r'<textarea name="([^"]+)"[^>]*>(.*?)</textarea>', form, re.DOTALL)
    fields += re.findall(r'<select name="([^"]+)">.*?<option value="([^"]*)" selected', form)
    values = {name: [unescape(value) for each, value in fields if each == name] for name, _value in fields}
    return {name: sent if len(sent) > 1 else sent[0] for name, sent in values.items()}
