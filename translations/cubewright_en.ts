<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>%1%, %2 s, %3 million positions, value loss %4, undo loss %5; without search it solves most scrambles of %n move(s)</source>
        <translation>
            <numerusform>%1%, %2 s, %3 million positions, value loss %4, undo loss %5; without search it solves most scrambles of %n move</numerusform>
            <numerusform>%1%, %2 s, %3 million positions, value loss %4, undo loss %5; without search it solves most scrambles of %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln turn</numerusform>
            <numerusform>%Ln turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message numerus="yes">
        <source>%n more could not be read.</source>
        <translation>
            <numerusform>%n more could not be read.</numerusform>
            <numerusform>%n more could not be read.</numerusform>
        </translation>
    </message>
</context>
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
    <name>OptimalTable</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PatternsPanel</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) moved</source>
        <translation>
            <numerusform>%Ln piece moved</numerusform>
            <numerusform>%Ln pieces moved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message numerus="yes">
        <source>Loading %n image(s)…</source>
        <translation>
            <numerusform>Loading %n image…</numerusform>
            <numerusform>Loading %n images…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There was no room for %n image(s): %1.</source>
        <translation>
            <numerusform>There was no room for %n image: %1.</numerusform>
            <numerusform>There was no room for %n images: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n item(s) that are not images: %1.</source>
        <translation>
            <numerusform>Left out %n item that is not an image: %1.</numerusform>
            <numerusform>Left out %n items that are not images: %1.</numerusform>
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
    <message numerus="yes">
        <source>Nothing in %n move(s); searching %1</source>
        <translation>
            <numerusform>Nothing in %n move; searching %1</numerusform>
            <numerusform>Nothing in %n moves; searching %1</numerusform>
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
    <name>StickerSheet</name>
    <message numerus="yes">
        <source>%n image(s) will print below %1 dpi and may look blurred: %2.</source>
        <translation>
            <numerusform>%n image will print below %1 dpi and may look blurred: %2.</numerusform>
            <numerusform>%n images will print below %1 dpi and may look blurred: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>the %1 %n layer(s) together</source>
        <translation>
            <numerusform>the %1 %n layer together</numerusform>
            <numerusform>the %1 %n layers together</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::EntryPanel</name>
    <message numerus="yes">
        <source>Turned %n photo(s) to fit the others.</source>
        <translation>
            <numerusform>Turned %n photo to fit the others.</numerusform>
            <numerusform>Turned %n photos to fit the others.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::Gallery</name>
    <message numerus="yes">
        <source>%Ln sticker(s)</source>
        <translation>
            <numerusform>%Ln sticker</numerusform>
            <numerusform>%Ln stickers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::LabPanel</name>
    <message numerus="yes">
        <source>Its scrambles are now %n move(s) long.</source>
        <translation>
            <numerusform>Its scrambles are now %n move long.</numerusform>
            <numerusform>Its scrambles are now %n moves long.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::PhotoDialog</name>
    <message numerus="yes">
        <source>No grid was found in %n photo(s). Drag the pink corners onto the face’s corners.</source>
        <translation>
            <numerusform>No grid was found in %n photo. Drag the pink corners onto the face’s corners.</numerusform>
            <numerusform>No grid was found in %n photos. Drag the pink corners onto the face’s corners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) to go. Take each one square on, in even light.</source>
        <translation>
            <numerusform>%n photo to go. Take each one square on, in even light.</numerusform>
            <numerusform>%n photos to go. Take each one square on, in even light.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::PictureTools</name>
    <message numerus="yes">
        <source>place %Ln picture(s)</source>
        <translation>
            <numerusform>place %Ln picture</numerusform>
            <numerusform>place %Ln pictures</numerusform>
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
<context>
    <name>cubewright::ResultsView</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::SolutionPanel</name>
    <message numerus="yes">
        <source>%L1 of %Ln move(s)</source>
        <translation>
            <numerusform>%L1 of %Ln move</numerusform>
            <numerusform>%L1 of %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take a Shorter One: %Ln Move(s)</source>
        <translation>
            <numerusform>Take a Shorter One: %Ln Move</numerusform>
            <numerusform>Take a Shorter One: %Ln Moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::Swatches</name>
    <message numerus="yes">
        <source>Paint %1: %n sticker(s) left</source>
        <translation>
            <numerusform>Paint %1: %n sticker left</numerusform>
            <numerusform>Paint %1: %n stickers left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paint %1: %n sticker(s) too many</source>
        <translation>
            <numerusform>Paint %1: %n sticker too many</numerusform>
            <numerusform>Paint %1: %n stickers too many</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::TrialView</name>
    <message numerus="yes">
        <source>It found a solution of %n move(s).</source>
        <translation>
            <numerusform>It found a solution of %n move.</numerusform>
            <numerusform>It found a solution of %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::VerdictView</name>
    <message numerus="yes">
        <source>The photos leave %n sticker(s) in doubt, marked “?”. Check them against your cube.</source>
        <translation>
            <numerusform>The photos leave %n sticker in doubt, marked “?”. Check them against your cube.</numerusform>
            <numerusform>The photos leave %n stickers in doubt, marked “?”. Check them against your cube.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sticker(s) to go. Pick a colour and click, or type the colours’ letters row by row.</source>
        <translation>
            <numerusform>%Ln sticker to go. Pick a colour and click, or type the colours’ letters row by row.</numerusform>
            <numerusform>%Ln stickers to go. Pick a colour and click, or type the colours’ letters row by row.</numerusform>
        </translation>
    </message>
</context>
</TS>
