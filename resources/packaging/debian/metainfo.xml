<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.minefield.minefield</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Minefield</name>
  <name xml:lang="ru">Минное поле</name>
  <summary>Minesweeper and the Fifteen puzzle</summary>
  <summary xml:lang="ru">Сапёр и пятнашки</summary>
  <developer_name>The Minefield developers</developer_name>
  <description>
    <p>
      Minesweeper on fields of up to 4000 by 4000 cells, and the Fifteen puzzle, in one classic window.
      Both games have hints, undo, records and replays, and are saved as you play.
    </p>
    <p xml:lang="ru">
      «Сапёр» на полях до 4000 на 4000 клеток и «Пятнашки» в одном классическом окне.
      В обеих играх есть подсказки, отмена ходов, рекорды и записи, а партия сохраняется сама.
    </p>
  </description>
  <launchable type="desktop-id">minefield.desktop</launchable>
  <provides>
    <binary>minefield</binary>
    <mediatype>application/x-minefield-game</mediatype>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
    <mediatype>text/x-minesweeper-position</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DAY@"/>
  </releases>
</component>
