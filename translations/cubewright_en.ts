<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Backups</name>
    <message numerus="yes">
        <source>Added %Ln solve(s) to %1.</source>
        <translation>
            <numerusform>Added %Ln solve to %1.</numerusform>
            <numerusform>Added %Ln solves to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s)</source>
        <translation>
            <numerusform>%Ln session</numerusform>
            <numerusform>%Ln sessions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solve(s) were there already.</source>
        <translation>
            <numerusform>%Ln solve was there already.</numerusform>
            <numerusform>%Ln solves were there already.</numerusform>
        </translation>
    </message>
</context>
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
    <name>EntryCommands</name>
    <message numerus="yes">
        <source>Still looking, after %Ln frame(s).</source>
        <translation>
            <numerusform>Still looking, after %Ln frame.</numerusform>
            <numerusform>Still looking, after %Ln frames.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FinderPanel</name>
    <message numerus="yes">
        <source>%Ln found. Click one to see it played.</source>
        <translation>
            <numerusform>%Ln found. Click it to see it played.</numerusform>
            <numerusform>%Ln found. Click one to see it played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looking for more, of %n move(s)</source>
        <translation>
            <numerusform>Looking for more, of %n move</numerusform>
            <numerusform>Looking for more, of %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveCard</name>
    <message numerus="yes">
        <source>%L1 of %Ln move(s)</source>
        <translation>
            <numerusform>%L1 of %Ln move</numerusform>
            <numerusform>%L1 of %Ln moves</numerusform>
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
    <message numerus="yes">
        <source>%Ln new algorithm(s)</source>
        <translation>
            <numerusform>%Ln new algorithm</numerusform>
            <numerusform>%Ln new algorithms</numerusform>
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
    <name>ReadingMessages</name>
    <message numerus="yes">
        <source>The video shows only %n of the six faces clearly.</source>
        <translation>
            <numerusform>The video shows only %n of the six faces clearly.</numerusform>
            <numerusform>The video shows only %n of the six faces clearly.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n side(s) to go.</source>
        <translation>
            <numerusform>%n side to go.</numerusform>
            <numerusform>%n sides to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) show the %1 centre: %2.</source>
        <translation>
            <numerusform>%n photo shows the %1 centre: %2.</numerusform>
            <numerusform>%n photos show the %1 centre: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) show the same face: %1.</source>
        <translation>
            <numerusform>%n photo shows the same face: %1.</numerusform>
            <numerusform>%n photos show the same face: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No photo shows the %1 centre(s).</source>
        <translation>
            <numerusform>No photo shows the %1 centre.</numerusform>
            <numerusform>No photo shows the %1 centres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face(s) are in no photo.</source>
        <translation>
            <numerusform>%n face is in no photo.</numerusform>
            <numerusform>%n faces are in no photo.</numerusform>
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
    <name>cubewright::LostDialog</name>
    <message numerus="yes">
        <source>%n move(s) ago</source>
        <translation>
            <numerusform>%n move ago</numerusform>
            <numerusform>%n moves ago</numerusform>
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
    <name>cubewright::SessionBar</name>
    <message numerus="yes">
        <source>Delete the %Ln solve(s) of “%1” for good?</source>
        <translation>
            <numerusform>Delete the %Ln solve of “%1” for good?</numerusform>
            <numerusform>Delete the %Ln solves of “%1” for good?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::SolutionPanel</name>
    <message numerus="yes">
        <source>Take a Shorter One: %Ln Move(s)</source>
        <translation>
            <numerusform>Take a Shorter One: %Ln Move</numerusform>
            <numerusform>Take a Shorter One: %Ln Moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::SolveCard</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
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
