"""Fails unless every text of every catalogue is translated, fits its source, and can be found at run time."""

import re
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent


def placeholders(text):
    return set(re.findall(r"%L?(\d+)", text))


def has_count(text):
    return re.search(r"%L?n", text) is not None


def tags(text):
    return sorted(re.findall(r"</?(?:a|b|br|i|p|span)\b", text))


def faults_of_message(message):
    """lupdate has given a plural as many forms as its language needs, so a missing one is empty."""
    source, translation = message.findtext("source"), message.find("translation")
    plural = message.get("numerus") == "yes"
    forms = [form.text or "" for form in (translation.findall("numerusform") if plural else [translation])]
    if translation.get("type") or not forms or not all(form.strip() for form in forms if source.strip()):
        yield "is not translated"
        return
    if any(placeholders(form) != placeholders(source) for form in forms):
        yield "has other placeholders than its source"
    if any(tags(form) != tags(source) for form in forms):
        yield "has other markup than its source"
    # A form for one or two may spell its number out, but the last is for any number.
    if has_count(forms[-1]) != has_count(source) or (any(map(has_count, forms)) and not plural):
        yield "does not count as its source does"


def contexts_at_run_time():
    """lupdate names a context after the class that it sees, and tr after the nearest that declares one."""
    contexts = set()
    for top in ("app", "engine", "ui"):
        for path in (*(ROOT / top).rglob("*.h"), *(ROOT / top).rglob("*.cpp")):
            code = path.read_text(encoding="utf-8")
            contexts.update(re.findall(r"Q_DECLARE_TR_FUNCTIONS\(([\w:]+)\)", code))
            contexts.update(re.findall(r'\btranslate\(\s*"([\w:]+)"', code))
            for found in re.finditer(r"class ([\w:]+)[^;{]*\{\s*Q_OBJECT", code):
                spaces = re.findall(r"^namespace (tiffin[\w:]*) \{", code[: found.start()], re.MULTILINE)
                contexts.add("::".join([*spaces[-1:], found[1]]))
    return contexts


def faults_of_catalogue(path, contexts):
    form_counts = set()
    for context in ElementTree.parse(path).iterfind("context"):
        name = context.findtext("name")
        if name not in contexts:
            yield f"no tr has the context {name}, so its texts are never found"
        for message in context.iterfind("message"):
            if message.get("numerus") == "yes":
                form_counts.add(len(message.findall("translation/numerusform")))
            for fault in faults_of_message(message):
                yield f"{name}: {message.findtext('source')!r} {fault}"
    if len(form_counts) > 1:
        yield f"its plurals have {' or '.join(map(str, sorted(form_counts)))} forms"


def main(paths):
    contexts = contexts_at_run_time()
    faults = [f"{path.name}: {fault}" for path in paths for fault in faults_of_catalogue(path, contexts)]
    print("\n".join(faults) or f"The {len(paths)} catalogues are whole.")
    return 1 if faults else 0


sys.exit(main([Path(name) for name in sys.argv[1:]] or sorted(ROOT.glob("translations/*.ts"))))
