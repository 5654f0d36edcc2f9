import pytest


@pytest.fixture
def campaign(site):
    return site.campaign()


@pytest.fixture
def gm(site):
    return site.gm()
