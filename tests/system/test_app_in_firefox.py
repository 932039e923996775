"""The app in Firefox, at a phone's width and by keyboard. Playwright drives only its own Firefox, so Selenium does."""

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from serving import serving
from studies import CASES, CONTROLS, csv_text

from binormal.app.pages import STEPS
from binormal.toolchain import conda
from binormal.toolchain.pins import Pins
from binormal.toolchain.provision import cache_folder

pytestmark = pytest.mark.thorough
PHONE = {"width": 380, "height": 740}
OVERFLOWS = "return [...document.querySelectorAll('html, header, main')].some(one => one.scrollWidth > one.clientWidth)"


@pytest.fixture
def firefox(toolchain):
    """An error in a script fails the test."""
    prefix, errors = cache_folder() / "firefox", []
    if not (prefix / "bin" / "geckodriver").exists():
        conda.install(Pins(("firefox", "geckodriver")), prefix)
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = str(prefix / "bin" / "FirefoxApp" / "firefox"), True
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(str(prefix / "bin" / "geckodriver"))) as driver:
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=PHONE)
        driver.script.add_javascript_error_handler(errors.append)
        driver.implicitly_wait(20)
        yield driver
    assert not errors


def test_a_study_is_set_up_by_keyboard_and_no_page_overflows(firefox, tmp_path):
    def press(selector, *keys):
        WebDriverWait(firefox, 20).until(
            lambda _: firefox.execute_script("return document.documentElement.ariaBusy != 'true'")
        )
        firefox.find_element(By.CSS_SELECTOR, selector).send_keys(*keys)

    (tmp_path / "số liệu.csv").write_text(csv_text(CONTROLS, CASES))
    with serving(tmp_path / "studies") as app:
        firefox.get(f"{app.address}en/")
        press("[type=file]", str(tmp_path / "số liệu.csv"))
        press("body.data #onward a", Keys.ENTER)
        press("body.diagnosis select", "d")
        press("[aria-label='1'] [value=case]", Keys.SPACE)
        press("[aria-label='0'] [value=control]", Keys.SPACE)
        press("#onward a", Keys.ENTER)
        press("body.markers [aria-label=x] [value=higher]", Keys.SPACE)
        assert "0.929" in firefox.find_element(By.CSS_SELECTOR, ".areas dd").get_attribute("textContent")
        query = firefox.current_url.partition("?")[2]
        for language in ("en", "vi"):
            for page in ("", "size", "supplement", *(f"{step}?{query}" for step in (*STEPS, "config"))):
                firefox.get(f"{app.address}{language}/{page}")
                assert firefox.execute_script("return innerWidth") == PHONE["width"]
                assert not firefox.execute_script(OVERFLOWS), (language, page)
