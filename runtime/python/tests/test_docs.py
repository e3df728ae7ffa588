"""Runs each page's Python examples in order, and compares the output that follows "It prints:"."""

import re

import pytest
from support import CHECKOUT

EXAMPLE = re.compile(r"^```python\n(.*?)^```\n(?:\nIt prints:\n\n```text\n(.*?)^```)?", re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_runs_examples_of_page(page, capsys):
    examples = EXAMPLE.findall((CHECKOUT / page).read_text())
    assert examples
    variables = {}
    for code, expected_output in examples:
        exec(compile(code, page, "exec"), variables)
        output = capsys.readouterr().out
        assert output == expected_output or not expected_output
