// The page's entry: the home screen first, then Python, then the offline copy.
import { followOpener } from "./audience/following.js";
import { leadAudience } from "./audience/leading.js";
import { ADDRESS } from "./audience/messages.js";
import { startBook } from "./book/book.js";
import { boot } from "./boot.js";
import { keepOffline } from "./offline.js";
import { startFacing } from "./page/facing.js";
import { keepShelfFresh } from "./page/refreshing.js";
import { afterEachReply, startPage } from "./page.js";
import { startPhotos } from "./photos/photos.js";
import { startShows } from "./stage/show.js";
import { startImporting } from "./storage/importing.js";
import { showRoom } from "./storage/room.js";
import { startVoice } from "./voice/voice.js";
import { stayAwakeInPlay } from "./wake.js";

function startRegnal() {
  try {
    startPage();
    startFacing();
    startImporting();
    keepShelfFresh();
    startBook();
    startVoice();
    startPhotos();
    afterEachReply(({ page }) => page?.screen === "home" && showRoom());
    addEventListener("regnal:stored", showRoom);
    startShows();
    leadAudience();
    stayAwakeInPlay();
  } finally {
    // Whatever has failed, an update may be the cure.
    boot().then(keepOffline);
  }
}

if (location.search === ADDRESS) followOpener();
else startRegnal();
