"""Bring every i18n/*.ts up to date with the text in the source, and compile it in place."""

from __future__ import annotations

import ast
import sys
from pathlib import Path
from xml.etree import ElementTree

from package import ROOT, compile_translation, plugin_files

CONTEXT = "TerrainMatch"
MARKERS = {"tr", "phrase", "InputError"}


def source_texts(root: Path = ROOT) -> dict[str, list[str]]:
    """Each literal first argument of a marker, in the order of the source, with the files that hold it."""
    texts: dict[str, list[str]] = {}
    for path in (path for path in plugin_files(root) if path.suffix == ".py"):
        file = path.relative_to(root).as_posix()
        marked = [node.args[0] for node in ast.walk(ast.parse(path.read_bytes())) if _is_marker(node)]
        for text in sorted(marked, key=lambda node: (node.lineno, node.col_offset)):
            if isinstance(text, ast.Constant):
                texts[text.value] = sorted({*texts.get(text.value, []), file})
            elif _is_assembled(text):
                sys.exit(f"{file}:{text.lineno}: only a plain literal can be translated.")
    return texts


def _is_marker(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and bool(node.args) and ast.unparse(node.func).rpartition(".")[2] in MARKERS


def _is_assembled(text: ast.expr) -> bool:
    """Whether text is put together on the spot. A variable is fine: `phrase` marked its value elsewhere."""
    formatted = isinstance(text, ast.Call) and isinstance(getattr(text.func, "value", None), ast.Constant)
    return formatted or isinstance(text, (ast.JoinedStr, ast.BinOp, ast.IfExp))


def update(path: Path, texts: dict[str, list[str]]) -> int:
    """Rewrite a .ts file to hold `texts`, and count those still to be translated.

    Translations and comments are kept. One whose text is gone stays as `vanished`, to help with a rewording.
    """
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    document = ElementTree.parse(path, parser).getroot()
    context = document.find("context")
    earlier = {message.findtext("source"): message for message in context.findall("message")}
    context[:] = [child for child in context if child.tag != "message"]
    for text in {**texts, **earlier}:
        message = earlier[text] if text in earlier else _new_message(text)
        translation = message.find("translation")
        if text not in texts:
            translation.set("type", "vanished")
        elif not translation.text or translation.get("type") == "vanished":
            translation.set("type", "unfinished")
        places = [ElementTree.Element("location", filename=f"../{file}") for file in texts.get(text, [])]
        message[:] = [*places, *(child for child in message if child.tag != "location")]
        if text in texts or translation.text:
            context.append(message)
    ElementTree.indent(document)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_bytes(f"{header}{ElementTree.tostring(document, 'unicode')}\n".encode())
    return len(context.findall("message/translation[@type='unfinished']"))


def _new_message(text: str) -> ElementTree.Element:
    message = ElementTree.Element("message")
    ElementTree.SubElement(message, "source").text = text
    ElementTree.SubElement(message, "translation")
    return message


def start(path: Path) -> None:
    """Begin a translation, into the language that ends the name of the file."""
    language = path.stem.removeprefix("terrain_match_")
    context = f"<context><name>{CONTEXT}</name></context>"
    path.write_text(f'<TS version="2.1" language="{language}" sourcelanguage="en">{context}</TS>', "utf-8")


if __name__ == "__main__":
    found = source_texts()
    for file in sorted(ROOT.glob("i18n/*.ts")):
        if not file.stat().st_size:
            start(file)
        print(f"{file.name}: {update(file, found)} of {len(found)} texts to translate")
        compile_translation(file, file.parent)
