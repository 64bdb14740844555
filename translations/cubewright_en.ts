<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Editing</name>
    <message numerus="yes">
        <source>Copied %n move(s).</source>
        <translation>
            <numerusform>Copied %n move.</numerusform>
            <numerusform>Copied %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message numerus="yes">
        <source>%n more could not be read.</source>
        <translation>
            <numerusform>%n more could not be read.</numerusform>
            <numerusform>%n more could not be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message numerus="yes">
        <source>No solution of at most %n move(s) was found.</source>
        <translation>
            <numerusform>No solution of at most %n move was found.</numerusform>
            <numerusform>No solution of at most %n moves was found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::PictureTools</name>
    <message numerus="yes">
        <source>There is room for only %n of the images.</source>
        <translation>
            <numerusform>There is room for only %n of the images.</numerusform>
            <numerusform>There is room for only %n of the images.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::PicturesPanel</name>
    <message numerus="yes">
        <source>%Ln sticker(s) picked. Ctrl+click adds more; a double click picks the face.</source>
        <translation>
            <numerusform>%Ln sticker picked. Ctrl+click adds more; a double click picks the face.</numerusform>
            <numerusform>%Ln stickers picked. Ctrl+click adds more; a double click picks the face.</numerusform>
        </translation>
    </message>
</context>
</TS>
