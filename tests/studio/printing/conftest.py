import pytest

from kvartal.studio.printing.kit import print_edition
from tests.studio.printing import samples


@pytest.fixture(scope="session")
def club():
    return samples.checked(samples.club())


@pytest.fixture(scope="session")
def shop(club):
    return print_edition(club, "shop", "nb")
