import pytest
from pydantic import ValidationError

from bridge.chronicle import Cast


def test_pronouns_are_read_as_people_type_them():
    assert Cast(pronouns={"Wren": "She/Her"}).pronouns == {"Wren": "she"}
    with pytest.raises(ValidationError):
        Cast(pronouns={"Wren": "purple"})
