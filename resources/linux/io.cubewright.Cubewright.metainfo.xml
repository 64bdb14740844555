<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.cubewright.Cubewright</id>
  <name>Cubewright</name>
  <summary>Turn, decorate and solve Rubik’s-style cubes</summary>
  <summary xml:lang="ko">큐브를 돌리고, 꾸미고, 맞춰 보세요</summary>
  <summary xml:lang="zh_CN">转动、装饰和还原魔方</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Cubewright shows cubes of any size from 2 to 128 and other twisty puzzles, which you turn by pointing and
      clicking, with undo. Put your own pictures on their stickers and print them for a real one. Enter or photograph the scrambled
      cube in your hand, and get a short solution or a lesson.
    </p>
  </description>
  <launchable type="desktop-id">io.cubewright.Cubewright.desktop</launchable>
  <provides>
    <binary>cubewright</binary>
    <binary>cubewright-cli</binary>
    <mediatype>application/x-cubewright</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-04"/>
    <release version="0.1.0" date="2027-01-03"/>
  </releases>
</component>
