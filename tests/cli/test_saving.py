"""A command's file, where the GM already has one."""

from bridge.shipped_files import EXAMPLES
from tests.support import cli


def test_a_file_of_the_gms_is_kept_and_the_commands_own_is_replaced(tmp_path):
    out = tmp_path / "out/recap.md"

    def save(seed):
        return cli.run("recap", EXAMPLES / "dust-and-steel.yaml", "--seed", seed, "-o", out).stderr

    assert "kept" not in save(1) + save(2)
    assert [*out.parent.iterdir()] == [out]
    second = out.read_bytes()
    for words, kept in (("Mine.", "recap (yours).md"), ("Mine too.", "recap (yours) (2).md")):
        out.write_text(words)
        assert kept in save(2)
        assert ((out.parent / kept).read_text(), out.read_bytes()) == (words, second)
    assert (out.parent / "recap (yours).md").read_text() == "Mine."
