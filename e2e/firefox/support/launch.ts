import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../../scripts/find-firefox.js';

/** With no names resolved, nothing reaches past loopback. The rest keeps Firefox from trying. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'datareporting.healthreport.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

export const launchFirefox = (downloads: string, preferences = {}) =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: false,
    defaultViewport: { width: 1000, height: 640 },
    extraPrefsFirefox: {
      ...OFFLINE,
      // Software drivers are on Firefox's block list.
      'webgl.force-enabled': true,
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
      // Sound plays to a device that is not there, and a camera and microphone are made up.
      'media.cubeb.force_mock_context': true,
      'media.navigator.streams.fake': true,
      'media.navigator.permission.disabled': true,
      ...preferences,
    },
  });
