#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""What programs and plugins may rely on, as one fact a line.

Anything but an addition loses a line. Run this with a build directory to add its new facts to the
baseline; it never removes one.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

SOURCE_DIR = Path(__file__).resolve().parents[2]
BASELINE_DIR = Path(__file__).parent / "baseline"

# These start with their size, and so may grow at the end.
GROWING_STRUCTS = {"ParlorPlugin", "ParlorRequest", "ParlorLesson"}
GROWING_MACROS = {"PARLOR_PLUGIN_ABI"}


def bus_facts(xml_dir):
    for path in xml_dir.glob("*.xml"):
        for interface in ElementTree.parse(path).iter("interface"):
            for member in interface:
                words = [member.tag, f"{interface.get('name')}.{member.get('name')}"]
                words += filter(None, (member.get("type"), member.get("access")))
                words += (f"{arg.get('direction', 'out')}:{arg.get('type')}:{arg.get('name')}"
                          for arg in member.iter("arg"))
                yield " ".join(words)


class Binary:
    """The types and functions that libabigail finds in a shared object's debug information."""

    def __init__(self, path, *options):
        self.corpus = ElementTree.fromstring(
            subprocess.run(["abidw", *options, path], check=True, stdout=subprocess.PIPE).stdout)
        self.types = {each.get("id"): each for each in self.corpus.iter() if each.get("id")}

    def spell(self, user):
        node = self.types[user.get("type-id")]
        if node.tag == "pointer-type-def":
            return self.spell(node) + "*"
        if node.tag == "qualified-type-def":
            return self.spell(node) + " const"
        if node.tag == "array-type-def":
            lengths = "".join(f"[{each.get('length')}]" for each in node.iter("subrange"))
            return self.spell(node) + lengths
        if node.tag == "function-type":
            return self.signature(node)
        # A struct is the same type as its typedef.
        return node.get("name").removeprefix("_") if node.tag == "class-decl" else node.get("name")

    def signature(self, function):
        parameters = ("..." if each.get("is-variadic") else self.spell(each)
                      for each in function.findall("parameter"))
        return f"({', '.join(parameters)}) -> {self.spell(function.find('return'))}"

    def functions(self):
        for function in self.corpus.iter("function-decl"):
            if function.get("elf-symbol-id"):
                yield f"function {function.get('elf-symbol-id')} {self.signature(function)}"

    def released(self, member):
        """A struct grows into `reserved` by a union with it, which must be no larger."""
        union = self.types[member.get("type-id")]
        if member.get("name") or union.tag != "union-decl":
            return member
        first = union.find("data-member/var-decl")
        # libabigail 2.6 gives no size for an array of `void *`.
        length = self.types[first.get("type-id")].find("subrange").get("length")
        size = int(length) * int(self.corpus.find("abi-instr").get("address-size"))
        return first if size == int(union.get("size-in-bits")) else member

    def layouts(self):
        """Members go by their order, not their offset, to hold on every architecture."""
        for node in self.types.values():
            name = node.get("name", "")
            if not name.startswith("Parlor"):
                continue
            if node.tag == "typedef-decl" and self.spell(node) != name:
                yield f"typedef {name} {self.spell(node)}"
            for value in node.findall("enumerator"):
                yield f"enum {name} {value.get('name')} = {value.get('value')}"
            members = [self.released(each) for each in node.findall("data-member/var-decl")]
            for index, member in enumerate(members):
                yield f"struct {name} {index:02} {member.get('name')} {self.spell(member)}"
            if members and name not in GROWING_STRUCTS:
                yield f"struct {name} has {len(members)} members"


def plugin_facts(header):
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder) / "probe.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-g", "-include", header, "-o", module,
                        "-xc", "-"],
                       input=b"const ParlorPlugin *parlor_plugin_get (void) { return 0; }",
                       check=True)
        binary = Binary(module)
    yield from binary.functions()
    yield from binary.layouts()


def compiler_flags(package, build_dir):
    environment = {**os.environ, "PKG_CONFIG_PATH": build_dir / "meson-uninstalled"}
    return shlex.split(subprocess.check_output(["pkg-config", "--cflags", package],
                                               env=environment, text=True))


def macro_facts(header, flags):
    """Each macro as spelled, less its spaces; and the casts and cleanups that GLib declares."""
    def preprocess(option):
        return subprocess.check_output(["cc", "-E", option, *flags, "-xc", "-"],
                                       input=f"#include <{header}>", text=True)

    code = preprocess("-P")
    yield from (f"inline {name}" for name in re.findall(r"\b(PARLOR_\w+) \(gpointer ", code))
    yield from (f"g_autoptr {name}" for name in re.findall(r"\b(Parlor\w+)_autoptr;", code))
    for name, body in re.findall(r"^#define (PARLOR_\S+) ?(.*)", preprocess("-dM"), re.MULTILINE):
        if name in GROWING_MACROS:
            yield from (f"macro {name} >= {value}" for value in range(1, int(body) + 1))
        else:
            yield f"macro {name} = {''.join(body.split())}"


def library_facts(library):
    binary = Binary(library, "--exported-interfaces-only")
    yield f"soname {binary.corpus.get('soname')}"
    yield from binary.functions()


def typelib_facts(gir):
    """What the symbols don't show: names in bindings, values, properties, signals, ownership."""
    def local(name):
        return name.rpartition("}")[2]

    def summary(node):
        kept = ("name", "value", "transfer-ownership", "nullable", "direction", "throws", "parent")
        own = [f"{key}={node.get(key)}" for key in kept if node.get(key)]
        parts = ("return-value", "parameters", "parameter", "type", "array")
        inner = [summary(child) for child in node if local(child.tag) in parts]
        return " ".join(own) + (f" ({', '.join(inner)})" if inner else "")

    members = ("constructor", "function", "method", "member", "property", "signal", "implements")
    namespace = next(each for each in ElementTree.parse(gir).getroot()
                     if local(each.tag) == "namespace")
    for owner in namespace:
        if local(owner.tag) in ("function-macro", "docsection"):
            continue
        yield f"{local(owner.tag)} {summary(owner)}"
        for member in owner:
            if local(member.tag) in members:
                yield f"{owner.get('name')} {local(member.tag)} {summary(member)}"


def current_facts(name, build_dir):
    return set({
        "bus": lambda: bus_facts(SOURCE_DIR / "introspection/dbus"),
        "plugin": lambda: plugin_facts(SOURCE_DIR / "plugins/kit/parlor-plugin.h"),
        "library": lambda: library_facts(build_dir / "introspection/libparlor/libparlor.so"),
        "typelib": lambda: typelib_facts(build_dir / "introspection/libparlor/Parlor-1.0.gir"),
        "plugin-macros": lambda: macro_facts("parlor-plugin.h", [f"-I{SOURCE_DIR}/plugins/kit"]),
        "library-macros": lambda: macro_facts("parlor/parlor.h",
                                              compiler_flags("parlor", build_dir)),
    }[name]())


def promised_facts(name):
    return set((BASELINE_DIR / f"{name}.txt").read_text().splitlines())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(f"Usage: {sys.argv[0]} BUILD-DIRECTORY")
    for baseline in BASELINE_DIR.glob("*.txt"):
        facts = promised_facts(baseline.stem) | current_facts(baseline.stem, Path(sys.argv[1]))
        baseline.write_text("".join(f"{fact}\n" for fact in sorted(facts)))
