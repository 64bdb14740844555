<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cubewright">
    <comment>Cubewright puzzle</comment>
    <comment xml:lang="ko">Cubewright 퍼즐</comment>
    <comment xml:lang="zh_CN">Cubewright 魔方</comment>
    <sub-class-of type="application/zip"/>
    <icon name="io.cubewright.Cubewright"/>
    <glob pattern="*.cubewright"/>
  </mime-type>
</mime-info>
