<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>a %1-move cross on %2</source>
        <translation>%2 바닥의 %1수 크로스</translation>
    </message>
    <message>
        <source>a %1-move x-cross on %2</source>
        <translation>%2 바닥의 %1수 X크로스</translation>
    </message>
    <message>
        <source>a %1-move pair, %2 and %3</source>
        <translation>%1수 페어(%2, %3)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Rest of the last layer</source>
        <translation>마지막 층의 나머지</translation>
    </message>
    <message>
        <source>%1-cross</source>
        <translation>%1크로스</translation>
    </message>
    <message>
        <source>F2L pair %1</source>
        <translation>F2L 페어 %1</translation>
    </message>
    <message>
        <source>F2L pairs %1 to %2</source>
        <translation>F2L 페어 %1~%2</translation>
    </message>
    <message>
        <source>AUF</source>
        <translation>AUF</translation>
    </message>
    <message>
        <source>the usual algorithm, in %1 moves</source>
        <translation>기본 공식, %1수</translation>
    </message>
    <message>
        <source>a %1-move finish</source>
        <translation>%1수 마무리</translation>
    </message>
    <message>
        <source>a %1-move second block</source>
        <translation>%1수 두 번째 블록</translation>
    </message>
    <message>
        <source>a %1-move block, %2 with %3 below</source>
        <translation>%1수 블록(%2, 바닥은 %3)</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>&amp;Colours</source>
        <translation>색상(&amp;C)</translation>
    </message>
    <message>
        <source>Piece &amp;Style</source>
        <translation>조각 스타일(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>표준(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind</source>
        <translation>색각 이상용(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;ymbols</source>
        <translation>기호(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Top…</source>
        <translation>윗면(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Right…</source>
        <translation>오른쪽 면(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Front…</source>
        <translation>앞면(&amp;F)…</translation>
    </message>
    <message>
        <source>B&amp;ottom…</source>
        <translation>아랫면(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Left…</source>
        <translation>왼쪽 면(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Back…</source>
        <translation>뒷면(&amp;B)…</translation>
    </message>
    <message>
        <source>Face Colour</source>
        <translation>면 색상</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>클래식(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rounded</source>
        <translation>둥근 모서리(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stickerless</source>
        <translation>스티커리스(&amp;S)</translation>
    </message>
    <message>
        <source>change colours</source>
        <translation>색 바꾸기</translation>
    </message>
    <message>
        <source>change piece style</source>
        <translation>조각 모양 바꾸기</translation>
    </message>
    <message>
        <source>Face %1…</source>
        <translation>%1 면…</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>it is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>it is a list of one session’s times, which does not name the puzzle. Use Export to file in csTimer, or Export for backup in Twisty Timer</source>
        <translation>한 세션의 기록 목록이라 퍼즐 종류가 적혀 있지 않습니다. csTimer의 파일로 내보내기나 Twisty Timer의 백업용 내보내기를 사용하세요</translation>
    </message>
    <message>
        <source>it is not a backup of csTimer or of Twisty Timer</source>
        <translation>csTimer나 Twisty Timer의 백업이 아닙니다</translation>
    </message>
    <message>
        <source>Nothing was imported from “%1”: %2.</source>
        <translation>“%1”에서 아무것도 가져오지 않았습니다: %2.</translation>
    </message>
    <message>
        <source>No solve was added.</source>
        <translation>추가된 기록이 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln solve(s) to %1.</source>
        <translation>
            <numerusform>%1에 기록 %Ln개를 추가했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s)</source>
        <translation>
            <numerusform>세션 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solve(s) were there already.</source>
        <translation>
            <numerusform>기록 %Ln개는 이미 있었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>it is cut off or damaged near byte %L1</source>
        <translation>%L1바이트 부근에서 잘렸거나 손상되었습니다</translation>
    </message>
    <message>
        <source>session %1 is damaged</source>
        <translation>세션 %1이(가) 손상되었습니다</translation>
    </message>
    <message>
        <source>solve %1 of session %2 is damaged</source>
        <translation>세션 %2의 %1번째 기록이 손상되었습니다</translation>
    </message>
    <message>
        <source>line %1 is cut off, or is not a solve</source>
        <translation>%1번째 줄이 잘렸거나 기록이 아닙니다</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>Cameras and videos need Qt Multimedia, which cannot be loaded: %1</source>
        <translation>카메라와 동영상에는 Qt Multimedia가 필요하지만 불러올 수 없습니다: %1</translation>
    </message>
</context>
<context>
    <name>CameraSource</name>
    <message>
        <source>The camera sends no picture. Another program may be using it.</source>
        <translation>카메라에서 영상이 오지 않습니다. 다른 프로그램이 사용 중일 수 있습니다.</translation>
    </message>
    <message>
        <source>The camera has been unplugged.</source>
        <translation>카메라 연결이 끊어졌습니다.</translation>
    </message>
    <message>
        <source>The camera cannot be used. Another program may be using it. (%1)</source>
        <translation>카메라를 사용할 수 없습니다. 다른 프로그램이 사용 중일 수 있습니다. (%1)</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Class or group: %1</source>
        <translation>반 또는 모둠: %1</translation>
    </message>
    <message>
        <source>ID: %1</source>
        <translation>번호: %1</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>편집(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Put the Portrait on the Puzzle</source>
        <translation>사진을 퍼즐에 붙이기(&amp;P)</translation>
    </message>
    <message>
        <source>place portrait</source>
        <translation>사진 붙이기</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>%1에게</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 드림</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>이름: %1</translation>
    </message>
    <message>
        <source>Car&amp;d</source>
        <translation>카드(&amp;D)</translation>
    </message>
    <message>
        <source>change card</source>
        <translation>카드 바꾸기</translation>
    </message>
</context>
<context>
    <name>CardEditor</name>
    <message>
        <source>&amp;Name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>Class or &amp;group:</source>
        <translation>반 또는 모둠(&amp;G):</translation>
    </message>
    <message>
        <source>&amp;ID:</source>
        <translation>번호(&amp;I):</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>선택(&amp;C)…</translation>
    </message>
    <message>
        <source>Portrait:</source>
        <translation>인물 사진:</translation>
    </message>
    <message>
        <source>&amp;Show the card when the puzzle opens</source>
        <translation>퍼즐을 열 때 카드 표시(&amp;S)</translation>
    </message>
    <message>
        <source>Choose a Portrait</source>
        <translation>인물 사진 선택</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>불러오는 중…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>제거(&amp;R)</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>받는 사람(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>보내는 사람(&amp;F):</translation>
    </message>
    <message>
        <source>For coursework, or to say whose puzzle it is:</source>
        <translation>과제용이거나 퍼즐의 주인을 밝힐 때:</translation>
    </message>
    <message>
        <source>&amp;Message:</source>
        <translation>메시지(&amp;M):</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>A cube has from %1 to %2 layers.</source>
        <translation>큐브의 층 수는 %1부터 %2까지입니다.</translation>
    </message>
    <message>
        <source>A cuboid has from 1 to %1 layers a side.</source>
        <translation>직육면체 큐브의 층 수는 한 변에 1부터 %1까지입니다.</translation>
    </message>
    <message>
        <source>There is no puzzle called “%1”. Use a size such as 3x3x2, a solid and its cuts such as “c v 0.275”, or one of these: %2.</source>
        <translation>“%1”(이)라는 퍼즐은 없습니다. 3x3x2 같은 크기, “c v 0.275” 같은 입체와 절단면, 또는 다음 중 하나를 쓰세요: %2.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1에는 %2부터 %3까지의 정수가 필요합니다. 입력한 값: “%4”.</translation>
    </message>
    <message>
        <source>The cube is N×N×N.</source>
        <translation>큐브는 N×N×N입니다.</translation>
    </message>
    <message>
        <source>Cannot write the result: %1.</source>
        <translation>결과를 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The input is longer than the limit of %1 million characters.</source>
        <translation>입력이 한도인 %1백만 자를 넘습니다.</translation>
    </message>
    <message>
        <source>Usage: cubewright-cli COMMAND [options]</source>
        <translation>사용법: cubewright-cli 명령 [옵션]</translation>
    </message>
    <message>
        <source>Each command explains itself with --help.</source>
        <translation>각 명령의 설명은 --help로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>사용법: %1</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>예:</translation>
    </message>
    <message>
        <source>Wrong number of arguments.</source>
        <translation>인수의 개수가 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>명령을 지정하세요.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>“%1” 명령은 없습니다.</translation>
    </message>
    <message>
        <source>The input is moves, not states.</source>
        <translation>입력이 상태가 아니라 회전 기호입니다.</translation>
    </message>
    <message>
        <source>With --scrambles: every sticker must end at home and upright.</source>
        <translation>--scrambles와 함께 사용: 모든 스티커가 제자리에 똑바로 놓여야 합니다.</translation>
    </message>
    <message>
        <source>Stop at the first solution of at most L moves.</source>
        <translation>L수 이하의 해법을 처음 찾으면 멈춥니다.</translation>
    </message>
    <message>
        <source>Go on shortening for this many milliseconds.</source>
        <translation>이 밀리초 동안 해법을 계속 줄입니다.</translation>
    </message>
    <message>
        <source>Use T threads instead of all cores.</source>
        <translation>모든 코어 대신 스레드 T개를 사용합니다.</translation>
    </message>
    <message>
        <source>Allow tables of up to this size, which are built once and cached.</source>
        <translation>이 크기까지의 테이블을 허용합니다. 테이블은 한 번 만들어 캐시합니다.</translation>
    </message>
    <message>
        <source>The network for the learned method.</source>
        <translation>learned 방법에 쓸 신경망입니다.</translation>
    </message>
    <message>
        <source>--pictures needs --scrambles, because colours do not show which way up a sticker is.</source>
        <translation>색만으로는 스티커의 방향을 알 수 없으므로 --pictures에는 --scrambles가 필요합니다.</translation>
    </message>
    <message>
        <source>--model needs --method learned.</source>
        <translation>--model에는 --method learned가 필요합니다.</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>The time ran out, so this solution is not proved to be the shortest.</source>
        <translation>시간이 다 되어 이 해법이 최단임을 증명하지 못했습니다.</translation>
    </message>
    <message>
        <source>Print scrambles, one a line.</source>
        <translation>스크램블을 한 줄에 하나씩 출력합니다.</translation>
    </message>
    <message>
        <source>Print K scrambles instead of one.</source>
        <translation>스크램블을 하나 대신 K개 출력합니다.</translation>
    </message>
    <message>
        <source>The same seed gives the same scrambles.</source>
        <translation>시드가 같으면 스크램블도 같습니다.</translation>
    </message>
    <message>
        <source>--minutes takes a positive number, not “%1”.</source>
        <translation>--minutes에는 양수가 필요합니다. 입력한 값: “%1”.</translation>
    </message>
    <message>
        <source>Say how long to train, with either --minutes or --steps.</source>
        <translation>--minutes나 --steps 중 하나로 훈련 길이를 지정하세요.</translation>
    </message>
    <message>
        <source>The network is for the %1, not the %2.</source>
        <translation>이 신경망은 %2용이 아니라 %1용입니다.</translation>
    </message>
    <message>
        <source>Stopped early. The network so far is in “%1”.</source>
        <translation>일찍 멈췄습니다. 지금까지의 신경망은 “%1”에 있습니다.</translation>
    </message>
    <message>
        <source>Let a network teach itself to solve the 2×2×2 or 3×3×3.</source>
        <translation>신경망이 2×2×2 또는 3×3×3 풀이를 스스로 익히게 합니다.</translation>
    </message>
    <message>
        <source>Train for this long. Ctrl+C keeps the work so far.</source>
        <translation>이 시간 동안 훈련합니다. Ctrl+C를 눌러도 그때까지의 결과는 남습니다.</translation>
    </message>
    <message>
        <source>Train for this many steps instead, which can be repeated exactly.</source>
        <translation>대신 이 단계 수만큼 훈련합니다. 똑같이 재현할 수 있습니다.</translation>
    </message>
    <message>
        <source>Where the random numbers start.</source>
        <translation>난수의 시드입니다.</translation>
    </message>
    <message>
        <source>Go on training this network.</source>
        <translation>이 신경망을 이어서 훈련합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1%, %2 s, %3 million positions, value loss %4, undo loss %5; without search it solves most scrambles of %n move(s)</source>
        <translation>
            <numerusform>%1%, %2초, 상태 %3백만 개, 가치 손실 %4, 되돌리기 손실 %5. 탐색 없이 %n수 스크램블을 대부분 풉니다</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” exists. Add --force to replace it.</source>
        <translation>“%1” 파일이 이미 있습니다. 바꾸려면 --force를 붙이세요.</translation>
    </message>
    <message>
        <source>--lower-case takes wide or slice.</source>
        <translation>--lower-case에는 wide 또는 slice를 씁니다.</translation>
    </message>
    <message>
        <source>What r turns: the outer two layers (wide), or the second alone (slice).</source>
        <translation>r이 돌리는 층: 바깥 두 층(wide) 또는 둘째 층만(slice).</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>OUT이 이미 있으면 바꿉니다.</translation>
    </message>
    <message>
        <source>--size and --puzzle name different puzzles.</source>
        <translation>--size와 --puzzle이 서로 다른 퍼즐을 가리킵니다.</translation>
    </message>
    <message>
        <source>This command takes only cubes of %1 to %2 layers.</source>
        <translation>이 명령은 %1층부터 %2층까지의 큐브만 받습니다.</translation>
    </message>
    <message>
        <source>A size such as 3x3x2, a solid and its cuts such as &quot;c v 0.275&quot;, or one of these: %1.</source>
        <translation>3x3x2 같은 크기, &quot;c v 0.275&quot; 같은 입체와 절단면, 또는 다음 중 하나: %1.</translation>
    </message>
    <message>
        <source>The state is of a %1, not of a %2.</source>
        <translation>이 상태는 %2이(가) 아니라 %1의 것입니다.</translation>
    </message>
    <message>
        <source>“%1” holds a %2, not a %3.</source>
        <translation>“%1”에는 %3이(가) 아니라 %2이(가) 들어 있습니다.</translation>
    </message>
    <message>
        <source>A reconstruction has its scramble on the first line, and the solve below, in at most 500 lines.</source>
        <translation>복기는 첫 줄에 섞기를, 그 아래에 풀이를 적으며 500줄까지 됩니다.</translation>
    </message>
    <message>
        <source>Find the method and stages of a solve on standard input, as JSON.</source>
        <translation>표준 입력으로 받은 풀이의 해법과 단계를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>--%1 takes one of these: %2.</source>
        <translation>--%1에는 다음 중 하나를 지정하세요: %2.</translation>
    </message>
    <message>
        <source>Find a shortest way to a goal after a scramble, or after each line of standard input.</source>
        <translation>섞기 하나 또는 표준 입력의 각 줄에 대해 목표까지의 최단 경로를 찾습니다.</translation>
    </message>
    <message>
        <source>What is to be solved. A 3×3×3 has these: %1.</source>
        <translation>맞출 대상입니다. 3×3×3에는 다음이 있습니다: %1.</translation>
    </message>
    <message>
        <source>Use only these moves, by any amount. R2 allows half turns alone.</source>
        <translation>이 회전만 사용하며 각도는 상관없습니다. R2는 반 바퀴만 허용합니다.</translation>
    </message>
    <message>
        <source>Print every shortest way.</source>
        <translation>최단 경로를 모두 출력합니다.</translation>
    </message>
    <message>
        <source>Give up beyond L moves.</source>
        <translation>L수를 넘으면 포기합니다.</translation>
    </message>
    <message>
        <source>--moves: %1</source>
        <translation>--moves: %1</translation>
    </message>
    <message>
        <source>--moves takes one or more moves, and no rotation of the whole puzzle.</source>
        <translation>--moves에는 회전이 하나 이상 필요하며, 퍼즐 전체 회전은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The link is for the %1. Name it with --puzzle.</source>
        <translation>이 링크는 %1용입니다. --puzzle로 지정하세요.</translation>
    </message>
    <message>
        <source>Solve a puzzle, or each line of standard input.</source>
        <translation>퍼즐 하나 또는 표준 입력의 각 줄을 풉니다.</translation>
    </message>
    <message>
        <source>short (the default), optimal, beginner, cfop, roux or learned.</source>
        <translation>short(기본값), optimal, beginner, cfop, roux 또는 learned.</translation>
    </message>
    <message>
        <source>--method takes short, optimal, beginner, cfop, roux or learned, not “%1”.</source>
        <translation>--method에는 “%1”이(가) 아니라 short, optimal, beginner, cfop, roux 또는 learned를 써야 합니다.</translation>
    </message>
    <message>
        <source>Go on shortening for this many positions, which gives the same answer on any computer.</source>
        <translation>이만큼의 상태를 탐색할 때까지 해법을 계속 줄입니다. 어느 컴퓨터에서나 같은 답이 나옵니다.</translation>
    </message>
</context>
<context>
    <name>ColourWords</name>
    <message>
        <source>purple</source>
        <translation>보라색</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>분홍색</translation>
    </message>
    <message>
        <source>black</source>
        <translation>검은색</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>회색</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>하늘색</translation>
    </message>
    <message>
        <source>dark red</source>
        <translation>진홍색</translation>
    </message>
    <message>
        <source>The %1 centre</source>
        <translation>%1 센터</translation>
    </message>
    <message>
        <source>The %1 edge</source>
        <translation>%1 엣지</translation>
    </message>
    <message>
        <source>The %1 corner</source>
        <translation>%1 코너</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>white</source>
        <translation>흰색</translation>
    </message>
    <message>
        <source>red</source>
        <translation>빨간색</translation>
    </message>
    <message>
        <source>green</source>
        <translation>초록색</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>노란색</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>주황색</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>파란색</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>보라색</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>회색</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>분홍색</translation>
    </message>
    <message>
        <source>cream</source>
        <translation>크림색</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>연두색</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>하늘색</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>갈색</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>청록색</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>남색</translation>
    </message>
    <message>
        <source>dark red</source>
        <translation>진홍색</translation>
    </message>
    <message>
        <source>lilac</source>
        <translation>연보라색</translation>
    </message>
    <message>
        <source>olive</source>
        <translation>올리브색</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>자홍색</translation>
    </message>
    <message>
        <source>mint</source>
        <translation>민트색</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>turn %1</source>
        <translation>%1 돌리기</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>회전 %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>scramble</source>
        <translation>섞기</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>enter a %1</source>
        <translation>%1 입력</translation>
    </message>
    <message>
        <source>rewind</source>
        <translation>되감기</translation>
    </message>
    <message>
        <source>go forward</source>
        <translation>앞으로 가기</translation>
    </message>
    <message>
        <source>change pictures</source>
        <translation>그림 바꾸기</translation>
    </message>
    <message>
        <source>change piece style</source>
        <translation>조각 모양 바꾸기</translation>
    </message>
    <message>
        <source>change colours</source>
        <translation>색 바꾸기</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>단계 제목</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>change card</source>
        <translation>카드 바꾸기</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>From above</source>
        <translation>위에서 봄</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>아래에서 봄</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>뒤에서 봄</translation>
    </message>
    <message>
        <source>All by yourself</source>
        <translation>혼자 힘으로</translation>
    </message>
    <message>
        <source>Solve a whole cube, from the first stage to the last. Do it without a hint, and you have learnt it!</source>
        <translation>첫 단계부터 마지막 단계까지 큐브 전체를 맞춰 보세요. 힌트 없이 해내면 다 배운 거예요!</translation>
    </message>
    <message>
        <source>The pieces</source>
        <translation>조각 알아보기</translation>
    </message>
    <message>
        <source>A cube is made of pieces, not of stickers. The colours of a piece always travel together.</source>
        <translation>큐브는 스티커가 아니라 조각으로 되어 있어요. 한 조각의 색들은 늘 함께 움직여요.</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>센터</translation>
    </message>
    <message>
        <source>A centre has one colour. Centres never change places, so each says which colour its face will be. Opposite %1 is %2.</source>
        <translation>센터는 색이 하나예요. 센터는 자리가 바뀌지 않아서 그 면의 색을 알려 줘요. %1의 맞은편은 %2이에요.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>엣지</translation>
    </message>
    <message>
        <source>An edge has two colours. It belongs between the two centres that have them.</source>
        <translation>엣지는 색이 둘이에요. 그 두 색의 센터 사이가 제자리예요.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>코너</translation>
    </message>
    <message>
        <source>A corner has three colours. It belongs between the three centres that have them.</source>
        <translation>코너는 색이 셋이에요. 그 세 색의 센터 사이가 제자리예요.</translation>
    </message>
    <message>
        <source>This cube has only corners, each with three colours. No corner has both %1 and %2, because they are opposite.</source>
        <translation>이 큐브에는 색이 셋인 코너만 있어요. %1과 %2은 서로 맞은편이라 한 코너에 같이 있지 않아요.</translation>
    </message>
    <message>
        <source>Turns and their letters</source>
        <translation>회전과 기호</translation>
    </message>
    <message>
        <source>A letter turns one face a quarter, clockwise as if you were looking straight at that face.</source>
        <translation>기호 하나는 한 면을 4분의 1바퀴 돌리라는 뜻이에요. 그 면을 마주 볼 때의 시계 방향이에요.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽 면</translation>
    </message>
    <message>
        <source>The right side goes up.</source>
        <translation>오른쪽이 올라가요.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽 면</translation>
    </message>
    <message>
        <source>The left side goes down.</source>
        <translation>왼쪽이 내려가요.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>윗면</translation>
    </message>
    <message>
        <source>The top goes to the left.</source>
        <translation>윗면이 왼쪽으로 가요.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>아랫면</translation>
    </message>
    <message>
        <source>The bottom goes to the right.</source>
        <translation>아랫면이 오른쪽으로 가요.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>앞면</translation>
    </message>
    <message>
        <source>The front turns like a clock’s hands.</source>
        <translation>앞면이 시곗바늘처럼 돌아요.</translation>
    </message>
    <message>
        <source>The other way</source>
        <translation>반대 방향</translation>
    </message>
    <message>
        <source>A dash after a letter turns it back.</source>
        <translation>기호 뒤에 따옴표가 붙으면 반대로 돌려요.</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>두 번</translation>
    </message>
    <message>
        <source>A 2 after a letter is a half turn.</source>
        <translation>기호 뒤에 2가 붙으면 반 바퀴예요.</translation>
    </message>
    <message>
        <source>The whole cube</source>
        <translation>큐브 전체</translation>
    </message>
    <message>
        <source>All of it turns to the left. Here, drag the background.</source>
        <translation>큐브 전체가 왼쪽으로 돌아요. 여기서는 배경을 끄세요.</translation>
    </message>
    <message>
        <source>It may be half hidden. Drag the background to look around.</source>
        <translation>반쯤 가려져 있을지도 몰라요. 배경을 끌어 둘러보세요.</translation>
    </message>
    <message>
        <source>It has a pink ring.</source>
        <translation>분홍색 테두리가 있는 조각이에요.</translation>
    </message>
    <message>
        <source>It has a dash, so turn this the other way.</source>
        <translation>따옴표가 있으니 이것을 반대로 돌리세요.</translation>
    </message>
    <message>
        <source>It has a 2, so turn this twice.</source>
        <translation>2가 있으니 이것을 두 번 돌리세요.</translation>
    </message>
    <message>
        <source>This is the letter.</source>
        <translation>바로 이 기호예요.</translation>
    </message>
    <message>
        <source>How to solve the %1</source>
        <translation>%1 맞추는 방법</translation>
    </message>
    <message>
        <source>In each stage, use the first rule that fits, until you see its goal.</source>
        <translation>단계마다 목표가 보일 때까지 맨 처음 맞는 규칙을 쓰세요.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1, %2 {1.?}</translation>
    </message>
    <message>
        <source>Turn the whole cube back to how you were holding it.</source>
        <translation>큐브 전체를 아까 잡던 대로 되돌리세요.</translation>
    </message>
    <message>
        <source>Look at what has a pink ring. Which rule fits?</source>
        <translation>분홍색 테두리가 있는 곳을 보세요. 어느 규칙이 맞을까요?</translation>
    </message>
    <message>
        <source>This is the rule to use.</source>
        <translation>이 규칙을 쓰면 돼요.</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>“%1” is not a solid. Begin with t, c, o, d or i, as in “c v 0.275”.</source>
        <translation>“%1”은(는) 입체가 아닙니다. “c v 0.275”처럼 t, c, o, d, i 중 하나로 시작하세요.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of cut. Use f for faces, v for corners or e for edges.</source>
        <translation>“%1”은(는) 절단면의 종류가 아닙니다. 면은 f, 꼭짓점은 v, 모서리는 e를 쓰세요.</translation>
    </message>
    <message>
        <source>The cut “%1” needs a depth, as in “%1 0.5”.</source>
        <translation>절단면 “%1”에는 “%1 0.5”처럼 깊이가 필요합니다.</translation>
    </message>
    <message>
        <source>A solid needs at least one cut, as in “c v 0.275”.</source>
        <translation>입체에는 “c v 0.275”처럼 절단면이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>This is more than the limit of %1 cuts.</source>
        <translation>절단면 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The cut “%1” misses the solid. Its depth must be between %2 and %3.</source>
        <translation>절단면 “%1”이(가) 입체를 지나지 않습니다. 깊이는 %2에서 %3 사이여야 합니다.</translation>
    </message>
    <message>
        <source>These cuts make more than the limit of %1 stickers. Use fewer cuts.</source>
        <translation>이 절단면으로는 스티커가 한도인 %1개를 넘습니다. 절단면을 줄이세요.</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>These moves solve no position: pieces would be in the way of one of them.</source>
        <translation>이 회전으로 맞춰지는 상태가 없습니다. 그중 하나가 조각에 막힙니다.</translation>
    </message>
    <message>
        <source>“%1” must end in .svg or .png.</source>
        <translation>“%1”은(는) .svg 또는 .png로 끝나야 합니다.</translation>
    </message>
</context>
<context>
    <name>DiagramCommand</name>
    <message>
        <source>Draw the puzzle after some moves, as .svg or .png.</source>
        <translation>회전을 마친 퍼즐을 .svg 또는 .png로 그립니다.</translation>
    </message>
    <message>
        <source>top, 3d (the default) or net.</source>
        <translation>top, 3d(기본값) 또는 net.</translation>
    </message>
    <message>
        <source>Show the position that the moves solve.</source>
        <translation>이 회전으로 맞춰지는 상태를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Make grey what this goal leaves out, such as cross, f2l or oll.</source>
        <translation>cross, f2l, oll 같은 목표에 들지 않는 부분을 회색으로 그립니다.</translation>
    </message>
    <message>
        <source>Leave out the top view’s arrows to where the pieces belong.</source>
        <translation>위에서 본 그림에서 조각의 제자리를 가리키는 화살표를 뺍니다.</translation>
    </message>
    <message>
        <source>The length of the longer side: 512 by default.</source>
        <translation>긴 변의 길이입니다. 기본값은 512입니다.</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>OUT이 이미 있으면 바꿉니다.</translation>
    </message>
</context>
<context>
    <name>DiagramDialog</name>
    <message>
        <source>Diagram</source>
        <translation>도해</translation>
    </message>
    <message>
        <source>None: the puzzle as it stands</source>
        <translation>없음: 지금 상태의 퍼즐</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>위에서</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>전개도</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>회전(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;View:</source>
        <translation>보기(&amp;V):</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>목표(&amp;G):</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>복사(&amp;O)</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>PNG로 저장(&amp;P)…</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG 이미지</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>SVG로 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG 그림</translation>
    </message>
    <message>
        <source>What the goal leaves out is grey.</source>
        <translation>목표에 들지 않는 부분은 회색입니다.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>복사하는 중…</translation>
    </message>
    <message>
        <source>Copied the diagram.</source>
        <translation>도해를 복사했습니다.</translation>
    </message>
    <message>
        <source>Show the position that they so&amp;lve</source>
        <translation>이 회전으로 맞춰지는 상태 표시(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Arrows to where the pieces belong</source>
        <translation>조각의 제자리를 가리키는 화살표(&amp;A)</translation>
    </message>
    <message>
        <source>With the puzzle’s p&amp;ictures</source>
        <translation>퍼즐의 그림 포함(&amp;I)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>저장 안 함(&amp;D)</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>This also writes files that already exist. Replace them?</source>
        <translation>이미 있는 파일도 함께 쓰게 됩니다. 바꿀까요?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>%n more could not be read.</source>
        <translation>
            <numerusform>그 밖에 %n개를 읽지 못했습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>%1-move cross</source>
        <translation>%1수 크로스</translation>
    </message>
    <message>
        <source>Two-look OLL</source>
        <translation>투룩 OLL</translation>
    </message>
    <message>
        <source>Two-look PLL</source>
        <translation>투룩 PLL</translation>
    </message>
    <message>
        <source>Two-look CMLL</source>
        <translation>투룩 CMLL</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>십자가</translation>
    </message>
    <message>
        <source>That algorithm does not solve %1, from any side.</source>
        <translation>그 공식은 어느 방향에서도 %1을(를) 맞추지 못합니다.</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy State</source>
        <translation>상태 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Moves</source>
        <translation>회전 기호 복사(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Paste State or Moves</source>
        <translation>상태 또는 회전 기호 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Type Moves</source>
        <translation>회전 기호 입력(&amp;T)</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n move(s).</source>
        <translation>
            <numerusform>%n수를 복사했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted state is not a possible cube.</source>
        <translation>붙여넣은 상태는 있을 수 없는 큐브입니다.</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>실행 취소: %1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>다시 실행: %1(&amp;R)</translation>
    </message>
    <message>
        <source>Copied the puzzle’s state.</source>
        <translation>퍼즐의 상태를 복사했습니다.</translation>
    </message>
    <message>
        <source>Took these moves from the text: %1</source>
        <translation>텍스트에서 이 회전들을 가져왔습니다: %1</translation>
    </message>
    <message>
        <source>Copy So&amp;lve</source>
        <translation>풀이 복사(&amp;L)</translation>
    </message>
    <message>
        <source>Copy Solve as a Twi&amp;zzle Link</source>
        <translation>풀이를 Twizzle 링크로 복사(&amp;Z)</translation>
    </message>
    <message>
        <source>The %1 is at the start of the solve. Play shows its moves.</source>
        <translation>%1이(가) 풀이의 시작에 있습니다. 재생하면 회전을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>This solve is too long for a link. Copy it as text.</source>
        <translation>이 풀이는 링크에 담기에 너무 깁니다. 텍스트로 복사하세요.</translation>
    </message>
    <message>
        <source>Twizzle has no %1. Copy the solve as text.</source>
        <translation>Twizzle에는 %1이(가) 없습니다. 텍스트로 복사하세요.</translation>
    </message>
    <message>
        <source>Finding a scramble…</source>
        <translation>섞기를 찾는 중…</translation>
    </message>
    <message>
        <source>Copied the solve, with its scramble and stages.</source>
        <translation>풀이를 섞기, 단계와 함께 복사했습니다.</translation>
    </message>
</context>
<context>
    <name>Encoder</name>
    <message>
        <source>Cannot make a temporary folder: %1.</source>
        <translation>임시 폴더를 만들 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Cannot start “%1”: %2.</source>
        <translation>“%1”을(를) 시작할 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>ffmpeg could not make the film: %1</source>
        <translation>ffmpeg가 영상을 만들지 못했습니다: %1</translation>
    </message>
    <message>
        <source>Films need the program ffmpeg, which was not found. On Debian or Ubuntu, install it with “sudo apt install ffmpeg”. Elsewhere, get it from ffmpeg.org and put it on the PATH or beside Cubewright.</source>
        <translation>영상을 만들려면 ffmpeg 프로그램이 필요한데 찾지 못했습니다. Debian이나 Ubuntu에서는 “sudo apt install ffmpeg”로 설치하세요. 그 밖의 시스템에서는 ffmpeg.org에서 받아 PATH나 Cubewright 옆에 두세요.</translation>
    </message>
</context>
<context>
    <name>Entering</name>
    <message>
        <source>My Cube</source>
        <translation>내 큐브</translation>
    </message>
    <message>
        <source>&amp;My Cube</source>
        <translation>내 큐브(&amp;M)</translation>
    </message>
    <message>
        <source>Close My Cube first.</source>
        <translation>먼저 ‘내 큐브’를 닫으세요.</translation>
    </message>
    <message>
        <source>The puzzle that you were entering is still in My Cube.</source>
        <translation>입력하던 퍼즐이 내 큐브에 남아 있습니다.</translation>
    </message>
    <message>
        <source>The puzzle that you were entering could not be kept. Try again?</source>
        <translation>입력하던 퍼즐을 보관하지 못했습니다. 다시 시도할까요?</translation>
    </message>
</context>
<context>
    <name>EntryCommands</name>
    <message>
        <source>Say whether a state is possible, and if not, why and how to repair it.</source>
        <translation>상태가 가능한지, 아니라면 그 이유와 고치는 방법을 알려 줍니다.</translation>
    </message>
    <message>
        <source>The cube’s size, from 2 to 7. Found from the photos if absent.</source>
        <translation>큐브의 크기(2~7)입니다. 생략하면 사진에서 알아냅니다.</translation>
    </message>
    <message>
        <source>Doubtful stickers, to check against the cube (face:row,column): %1</source>
        <translation>확실하지 않아 큐브와 대조할 스티커(면:행,열): %1</translation>
    </message>
    <message>
        <source>Read the state of a cube from photos of its faces or corners, or from a video.</source>
        <translation>면이나 꼭짓점을 찍은 사진 또는 동영상에서 큐브의 상태를 읽습니다.</translation>
    </message>
    <message>
        <source>Whether the pictures are mirror images. Found from the colour scheme if absent.</source>
        <translation>영상이 좌우 반전되었는지 여부. 생략하면 배색으로 판단합니다.</translation>
    </message>
    <message>
        <source>--mirrored takes yes or no.</source>
        <translation>--mirrored에는 yes 또는 no를 지정하세요.</translation>
    </message>
    <message>
        <source>Give one video, or only photos.</source>
        <translation>동영상 하나만, 또는 사진만 지정하세요.</translation>
    </message>
    <message numerus="yes">
        <source>Still looking, after %Ln frame(s).</source>
        <translation>
            <numerusform>%Ln프레임을 보았고 계속 찾는 중입니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>&amp;Examples</source>
        <translation>예제(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;2×2×2 with 24 Little Things</source>
        <translation>작은 그림 24개를 넣은 2×2×2(&amp;2)</translation>
    </message>
    <message>
        <source>&amp;3×3×3 with Six Places</source>
        <translation>여섯 풍경을 넣은 3×3×3(&amp;3)</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Only puzzles of up to %L1 stickers can be animated.</source>
        <translation>스티커가 %L1장 이하인 퍼즐만 애니메이션으로 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>An animation of this puzzle can hold at most %L1 turns.</source>
        <translation>이 퍼즐의 애니메이션에는 회전을 최대 %L1번까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>“%1” must end in .html, .png, .svg, .pdf, .glb, .obj or .stl.</source>
        <translation>“%1”은(는) .html, .png, .svg, .pdf, .glb, .obj 또는 .stl로 끝나야 합니다.</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>The radius of a sticker&apos;s corners.</source>
        <translation>스티커 귀퉁이의 반지름입니다.</translation>
    </message>
    <message>
        <source>How far the print runs on beyond the cut line.</source>
        <translation>재단선 밖으로 더 인쇄하는 폭입니다.</translation>
    </message>
    <message>
        <source>a4 or letter.</source>
        <translation>a4 또는 letter.</translation>
    </message>
    <message>
        <source>Make a GLB play the history.</source>
        <translation>GLB가 기록을 재생하게 합니다.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1에는 %2부터 %3까지의 수가 필요합니다.</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter.</source>
        <translation>--paper에는 a4 또는 letter가 필요합니다.</translation>
    </message>
    <message>
        <source>Replace OUT and its side files if they exist.</source>
        <translation>OUT과 딸린 파일이 이미 있으면 바꿉니다.</translation>
    </message>
    <message>
        <source>The real puzzle’s edge, in millimetres: by default, the usual one.</source>
        <translation>실제 퍼즐의 한 변 길이(mm)입니다. 기본값은 일반적인 크기입니다.</translation>
    </message>
    <message>
        <source>The same as --edge.</source>
        <translation>--edge와 같습니다.</translation>
    </message>
    <message>
        <source>A sticker&apos;s edge, where all are like squares.</source>
        <translation>스티커가 모두 같은 정사각형일 때의 한 변 길이입니다.</translation>
    </message>
    <message>
        <source>The gap between two stickers.</source>
        <translation>두 스티커 사이의 간격입니다.</translation>
    </message>
    <message>
        <source>Give --%1 or --%2, not both.</source>
        <translation>--%1 또는 --%2 중 하나만 지정하세요.</translation>
    </message>
    <message>
        <source>The stickers of the %1 are not all like squares. Give --gap instead.</source>
        <translation>%1의 스티커는 모두 같은 정사각형이 아닙니다. 대신 --gap을 지정하세요.</translation>
    </message>
    <message>
        <source>Write a page to play (.html) or to print (.pdf), a net (.png, .svg) or a model (.glb, .obj, .stl).</source>
        <translation>가지고 놀 웹 페이지(.html), 인쇄물(.pdf), 전개도(.png, .svg) 또는 모델(.glb, .obj, .stl)을 씁니다.</translation>
    </message>
    <message>
        <source>What a PDF holds, with commas: stickers (the default), model, card, solution.</source>
        <translation>PDF에 담을 내용을 쉼표로 구분합니다: stickers(기본값), model, card, solution.</translation>
    </message>
    <message>
        <source>Print no stickers for faces that have only their colour.</source>
        <translation>색만 있는 면의 스티커는 인쇄하지 않습니다.</translation>
    </message>
    <message>
        <source>How a web page starts: current (the default), solved or scrambled.</source>
        <translation>웹 페이지의 시작 상태: current(기본값), solved 또는 scrambled.</translation>
    </message>
    <message>
        <source>What a web page says when it is solved.</source>
        <translation>퍼즐을 맞추면 웹 페이지에 나올 말입니다.</translation>
    </message>
    <message>
        <source>Leave the card out of a web page.</source>
        <translation>웹 페이지에서 카드를 뺍니다.</translation>
    </message>
    <message>
        <source>--pages takes stickers, model, card or solution, or several with commas.</source>
        <translation>--pages에는 stickers, model, card, solution 중 하나 또는 쉼표로 구분한 여럿을 지정하세요.</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>&amp;Export</source>
        <translation>내보내기(&amp;E)</translation>
    </message>
    <message>
        <source>3D &amp;View as PNG…</source>
        <translation>3D 보기를 PNG로(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Net as PNG…</source>
        <translation>전개도를 PNG로(&amp;N)…</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG 이미지</translation>
    </message>
    <message>
        <source>Net as &amp;SVG…</source>
        <translation>전개도를 SVG로(&amp;S)…</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG 그림</translation>
    </message>
    <message>
        <source>&amp;GLB Model…</source>
        <translation>GLB 모델(&amp;G)…</translation>
    </message>
    <message>
        <source>GLB models</source>
        <translation>GLB 모델</translation>
    </message>
    <message>
        <source>GLB Model with the History as &amp;Animation…</source>
        <translation>기록을 애니메이션으로 담은 GLB 모델(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;OBJ Model…</source>
        <translation>OBJ 모델(&amp;O)…</translation>
    </message>
    <message>
        <source>OBJ models</source>
        <translation>OBJ 모델</translation>
    </message>
    <message>
        <source>S&amp;TL Model for 3D Printing…</source>
        <translation>3D 프린팅용 STL 모델(&amp;T)…</translation>
    </message>
    <message>
        <source>STL Model</source>
        <translation>STL 모델</translation>
    </message>
    <message>
        <source>Length of an edge, in millimetres:</source>
        <translation>한 변의 길이(mm):</translation>
    </message>
    <message>
        <source>STL models</source>
        <translation>STL 모델</translation>
    </message>
    <message>
        <source>3D View as PNG</source>
        <translation>3D 보기를 PNG로</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 픽셀</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>너비(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>높이(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>투명한 배경(&amp;T)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keep the arrows and dimming</source>
        <translation>화살표와 흐림 유지(&amp;K)</translation>
    </message>
</context>
<context>
    <name>FaceOrder</name>
    <message>
        <source>Top</source>
        <translation>윗면</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽 면</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>앞면</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아랫면</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽 면</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒷면</translation>
    </message>
    <message>
        <source>Hold any face towards you, and remember which is on top.</source>
        <translation>아무 면이나 앞을 향하게 들고, 어느 면이 위인지 기억하세요.</translation>
    </message>
    <message>
        <source>Turn it to the left again. The top stays on top.</source>
        <translation>다시 왼쪽으로 돌리세요. 윗면은 그대로 위에 둡니다.</translation>
    </message>
    <message>
        <source>Turn it to the left once more. The top stays on top.</source>
        <translation>한 번 더 왼쪽으로 돌리세요. 윗면은 그대로 위에 둡니다.</translation>
    </message>
    <message>
        <source>Go back to the front, and tip the top towards you.</source>
        <translation>앞면으로 돌아간 뒤 윗면을 몸 쪽으로 기울이세요.</translation>
    </message>
    <message>
        <source>Go back to the front, and tip the bottom towards you.</source>
        <translation>앞면으로 돌아간 뒤 아랫면을 몸 쪽으로 기울이세요.</translation>
    </message>
    <message>
        <source>From the front, turn the whole puzzle a quarter to the left.</source>
        <translation>앞면에서 퍼즐 전체를 왼쪽으로 90° 돌리세요.</translation>
    </message>
    <message>
        <source>Face %1: Turn your whole puzzle as the 3D view does.</source>
        <translation>%1 면: 3D 보기처럼 퍼즐 전체를 돌리세요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The %1 centre is then on top.</source>
        <translation>그러면 %1 센터가 위에 옵니다.</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>“%1” 쓰는 중…</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>“%1” 파일을 저장했습니다.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>“%1” 파일을 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2.</source>
        <translation>“%1” 파일이 한도(%2)보다 큽니다.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>“%1” 파일을 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소되었습니다.</translation>
    </message>
    <message>
        <source>another window is writing it</source>
        <translation>다른 창에서 쓰고 있습니다</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>Film</source>
        <translation>영상</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>내용(&amp;H):</translation>
    </message>
    <message>
        <source>The history</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>해법</translation>
    </message>
    <message>
        <source>A slow turntable</source>
        <translation>천천히 한 바퀴</translation>
    </message>
    <message>
        <source>F&amp;rom entry:</source>
        <translation>시작 항목(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;To entry:</source>
        <translation>끝 항목(&amp;T):</translation>
    </message>
    <message>
        <source>S&amp;peed:</source>
        <translation>속도(&amp;P):</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>매우 빠르게</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>크기(&amp;Z):</translation>
    </message>
    <message>
        <source>Small, 480 × 480</source>
        <translation>작게, 480 × 480</translation>
    </message>
    <message>
        <source>Square, 1080 × 1080</source>
        <translation>정사각형, 1080 × 1080</translation>
    </message>
    <message>
        <source>HD, 1280 × 720</source>
        <translation>HD, 1280 × 720</translation>
    </message>
    <message>
        <source>Full HD, 1920 × 1080</source>
        <translation>Full HD, 1920 × 1080</translation>
    </message>
    <message>
        <source>Upright, 720 × 1280</source>
        <translation>세로, 720 × 1280</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>형식(&amp;F):</translation>
    </message>
    <message>
        <source>MP4, for phones and slides</source>
        <translation>MP4, 휴대전화와 슬라이드용</translation>
    </message>
    <message>
        <source>WebM, for the web</source>
        <translation>WebM, 웹용</translation>
    </message>
    <message>
        <source>GIF, which loops</source>
        <translation>GIF, 반복 재생</translation>
    </message>
    <message>
        <source>The film sees the puzzle as you see it now.</source>
        <translation>영상은 지금 보는 시점으로 퍼즐을 담습니다.</translation>
    </message>
    <message>
        <source>&amp;Save Film…</source>
        <translation>영상 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>배경(&amp;B):</translation>
    </message>
    <message>
        <source>As in the window</source>
        <translation>창과 같게</translation>
    </message>
    <message>
        <source>White</source>
        <translation>흰색</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>검은색</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>기타…</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>길이: %1</translation>
    </message>
    <message>
        <source>%1 films</source>
        <translation>%1 영상</translation>
    </message>
    <message>
        <source>Show the &amp;moves as a caption</source>
        <translation>회전을 자막으로 표시(&amp;M)</translation>
    </message>
</context>
<context>
    <name>FinderPanel</name>
    <message>
        <source>Saved to the library.</source>
        <translation>라이브러리에 저장했습니다.</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>탐색 진행률</translation>
    </message>
    <message>
        <source>Algorithms found</source>
        <translation>찾은 공식</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>공식</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>난도</translation>
    </message>
    <message>
        <source>How hard it is on the fingers. Click to put the easiest first.</source>
        <translation>손가락에 얼마나 힘든지입니다. 누르면 쉬운 것부터 나옵니다.</translation>
    </message>
    <message>
        <source>It starts from the puzzle as it is now.</source>
        <translation>지금 상태의 퍼즐에서 시작합니다.</translation>
    </message>
    <message>
        <source>The puzzle meets this goal already.</source>
        <translation>퍼즐이 이미 이 목표를 만족합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found. Click one to see it played.</source>
        <translation>
            <numerusform>%Ln개를 찾았습니다. 누르면 재생됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>찾는 중…</translation>
    </message>
    <message numerus="yes">
        <source>Looking for more, of %n move(s)</source>
        <translation>
            <numerusform>%n수짜리를 더 찾는 중</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Save to Library…</source>
        <translation>라이브러리에 저장…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Find Algorithms</source>
        <translation>공식 찾기</translation>
    </message>
    <message>
        <source>&amp;Find Algorithms</source>
        <translation>공식 찾기(&amp;F)</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>%1: %2 instead of %3</source>
        <translation>%1: %3개가 아닌 %2개</translation>
    </message>
    <message>
        <source>The colour counts are wrong (%1).</source>
        <translation>색의 개수가 맞지 않습니다(%1).</translation>
    </message>
    <message>
        <source>No piece that fits there has these colours in this order (%1).</source>
        <translation>그 자리에 맞는 조각 중에 이 색들이 이 순서로 있는 것은 없습니다(%1).</translation>
    </message>
    <message>
        <source>A piece is there more often than the puzzle has it (%1).</source>
        <translation>어떤 조각이 퍼즐에 있는 것보다 많이 나옵니다(%1).</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>Solved</source>
        <translation>완성</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>십자가</translation>
    </message>
    <message>
        <source>Cross and a pair</source>
        <translation>크로스와 페어 하나</translation>
    </message>
    <message>
        <source>Cross and two pairs</source>
        <translation>크로스와 페어 둘</translation>
    </message>
    <message>
        <source>First two layers</source>
        <translation>첫 두 층</translation>
    </message>
    <message>
        <source>Last layer oriented</source>
        <translation>마지막 층 방향 맞춤</translation>
    </message>
    <message>
        <source>Edges oriented, and a line</source>
        <translation>엣지 방향과 라인</translation>
    </message>
    <message>
        <source>First block</source>
        <translation>첫 번째 블록</translation>
    </message>
    <message>
        <source>The %1 has no goal called “%2”. It has these: %3.</source>
        <translation>%1에는 “%2” 목표가 없습니다. 다음이 있습니다: %3.</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>One-Page Guide</source>
        <translation>한 장 안내서</translation>
    </message>
    <message>
        <source>Every rule of the course, to keep beside a real cube.</source>
        <translation>실제 큐브 옆에 두고 볼 수 있는 강좌의 모든 규칙입니다.</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>용지(&amp;A):</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>PDF로 저장(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 문서</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>마우스와 키(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Cubewright</source>
        <translation>Cubewright 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>마우스와 키</translation>
    </message>
    <message>
        <source>Turn a layer</source>
        <translation>층 돌리기</translation>
    </message>
    <message>
        <source>Drag a sticker, or click an arrow on it</source>
        <translation>스티커를 끌거나 그 위의 화살표를 클릭</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>끌기 취소</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>둘러보기</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대/축소</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>휠</translation>
    </message>
    <message>
        <source>On the puzzle</source>
        <translation>퍼즐에서</translation>
    </message>
    <message>
        <source>Cubewright %1

A studio for twisty puzzles: turn them, put pictures on them, and get them solved.</source>
        <translation>Cubewright %1

트위스티 퍼즐을 위한 스튜디오입니다. 돌리고, 그림을 붙이고, 풀이를 찾아보세요.</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>설명서(&amp;N)</translation>
    </message>
    <message>
        <source>Turn a wide block</source>
        <translation>여러 층 함께 돌리기</translation>
    </message>
    <message>
        <source>The same with Shift</source>
        <translation>Shift를 누른 채 같은 동작</translation>
    </message>
    <message>
        <source>Turn an inner layer by keys</source>
        <translation>키로 안쪽 층 돌리기</translation>
    </message>
    <message>
        <source>Its number, then the face: 3 R</source>
        <translation>층 번호 다음에 면: 3 R</translation>
    </message>
    <message>
        <source>Turn a block by keys</source>
        <translation>키로 여러 층 돌리기</translation>
    </message>
    <message>
        <source>Its depth, W, then the face: 3 W R</source>
        <translation>층 수, W, 면 순서: 3 W R</translation>
    </message>
    <message>
        <source>Drag the background, drag with the right button, or press the arrow keys</source>
        <translation>배경 끌기, 오른쪽 버튼으로 끌기 또는 화살표 키</translation>
    </message>
    <message>
        <source>Pan, when zoomed in</source>
        <translation>확대했을 때 이동</translation>
    </message>
    <message>
        <source>Drag with the middle button, or the background with Shift</source>
        <translation>가운데 버튼으로 끌거나 Shift를 누른 채 배경 끌기</translation>
    </message>
    <message>
        <source>Pick stickers, in Pictures</source>
        <translation>그림 패널에서 스티커 고르기</translation>
    </message>
    <message>
        <source>Click; Ctrl+click adds one; a double click picks the face</source>
        <translation>클릭, Ctrl+클릭으로 추가, 두 번 클릭으로 면 전체</translation>
    </message>
    <message>
        <source>Put a picture on it</source>
        <translation>그림 붙이기</translation>
    </message>
    <message>
        <source>Drop an image on a sticker</source>
        <translation>이미지를 스티커 위에 놓기</translation>
    </message>
    <message>
        <source>Step through a solution</source>
        <translation>해법을 한 수씩 보기</translation>
    </message>
    <message>
        <source>Alt+Right and Alt+Left; Alt+Down plays</source>
        <translation>Alt+→와 Alt+←, 재생은 Alt+↓</translation>
    </message>
    <message>
        <source>Follow with a real cube</source>
        <translation>실제 큐브로 따라 하기</translation>
    </message>
    <message>
        <source>Space or Right for the next move, Left for the last</source>
        <translation>다음 수는 스페이스나 →, 이전 수는 ←</translation>
    </message>
</context>
<context>
    <name>HistoryList</name>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Image</name>
    <message>
        <source>Cannot read the image “%1”: %2.</source>
        <translation>“%1” 이미지를 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 megapixels</source>
        <translation>한도인 %1메가픽셀을 넘습니다</translation>
    </message>
    <message>
        <source>its size cannot be determined</source>
        <translation>크기를 알 수 없습니다</translation>
    </message>
    <message>
        <source>it is in no known image format</source>
        <translation>알 수 없는 이미지 형식입니다</translation>
    </message>
    <message>
        <source>it is damaged or incomplete</source>
        <translation>손상되었거나 불완전합니다</translation>
    </message>
    <message>
        <source>part of it is missing</source>
        <translation>일부가 빠져 있습니다</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>Cannot keep a recovery copy in “%1”: %2.</source>
        <translation>“%1”에 복구 사본을 둘 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>The recovery copy was deleted, and will be made anew.</source>
        <translation>복구 사본이 삭제되어 새로 만듭니다.</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>“%1” is not a Cubewright network.</source>
        <translation>“%1” 파일은 Cubewright 신경망이 아닙니다.</translation>
    </message>
    <message>
        <source>The network in “%1” is damaged.</source>
        <translation>“%1”의 신경망이 손상되었습니다.</translation>
    </message>
    <message>
        <source>The network in “%1” is for another version of Cubewright.</source>
        <translation>“%1”의 신경망은 다른 버전의 Cubewright용입니다.</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>The link is for the puzzle “%1”, which Cubewright does not have.</source>
        <translation>이 링크는 Cubewright에 없는 “%1” 퍼즐용입니다.</translation>
    </message>
    <message>
        <source>In the link’s moves: %1</source>
        <translation>링크의 회전에 문제가 있습니다: %1</translation>
    </message>
    <message>
        <source>The link is for a %1, and this cube is a %2.</source>
        <translation>이 링크는 %1용인데 이 큐브는 %2입니다.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A studio for Rubik’s-style cubes.</source>
        <translation>큐브 스튜디오입니다.</translation>
    </message>
    <message>
        <source>A puzzle to open.</source>
        <translation>열 퍼즐 파일입니다.</translation>
    </message>
    <message>
        <source>Start with a solved N×N×N cube.</source>
        <translation>맞춰진 N×N×N 큐브로 시작합니다.</translation>
    </message>
    <message>
        <source>Play these moves.</source>
        <translation>이 회전들을 재생합니다.</translation>
    </message>
    <message>
        <source>The size must be from %1 to %2.</source>
        <translation>크기는 %1부터 %2까지여야 합니다.</translation>
    </message>
    <message>
        <source>Cubewright needs a display with OpenGL 3.3, and has not found one. Installing or updating the graphics driver should help (on Debian: libgl1-mesa-dri). cubewright-cli works without it.</source>
        <translation>Cubewright에는 OpenGL 3.3을 지원하는 디스플레이가 필요하지만 찾지 못했습니다. 그래픽 드라이버를 설치하거나 업데이트해 보세요(Debian: libgl1-mesa-dri). cubewright-cli는 디스플레이 없이도 동작합니다.</translation>
    </message>
    <message>
        <source>Start with this puzzle, such as pyraminx or 3x3x2.</source>
        <translation>이 퍼즐로 시작합니다. 예: pyraminx, 3x3x2.</translation>
    </message>
    <message>
        <source>Give either --size or --puzzle.</source>
        <translation>--size와 --puzzle 중 하나만 지정하세요.</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>The manual is not installed in “%1”.</source>
        <translation>“%1”에 설명서가 설치되어 있지 않습니다.</translation>
    </message>
</context>
<context>
    <name>MirrorEntry</name>
    <message>
        <source>The stickers of a side stand at six heights. Paint each by its height above the cut behind that side, from 1 for the lowest to 6 for the highest. The six centres show one of each.</source>
        <translation>한 면의 스티커는 높이가 여섯 가지입니다. 그 면 뒤의 절단면에서 잰 높이에 따라 가장 낮은 1부터 가장 높은 6까지로 칠하세요. 여섯 센터가 각 높이를 하나씩 보여 줍니다.</translation>
    </message>
    <message>
        <source>height %1</source>
        <translation>높이 %1</translation>
    </message>
</context>
<context>
    <name>MoveCard</name>
    <message>
        <source>Solving…</source>
        <translation>푸는 중…</translation>
    </message>
    <message>
        <source>To get back: %1</source>
        <translation>돌아가려면: %1</translation>
    </message>
    <message>
        <source>It is solved.</source>
        <translation>다 맞춰졌습니다.</translation>
    </message>
    <message>
        <source>Done as far as you asked.</source>
        <translation>요청한 단계까지 마쳤습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln move(s)</source>
        <translation>
            <numerusform>%Ln수 중 %L1수</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NotationMessages</name>
    <message>
        <source>“%1” is not a move.</source>
        <translation>“%1”: 회전 기호가 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” names layers that a %2 does not have.</source>
        <translation>“%1”: %2에는 없는 층입니다.</translation>
    </message>
    <message>
        <source>“%1” turns the middle layer, and a %2 has none.</source>
        <translation>“%1”: 가운데 층을 돌리는 기호인데 %2에는 가운데 층이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” is never closed.</source>
        <translation>“%1”: 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>“%1” has no opening bracket to match.</source>
        <translation>“%1”: 짝이 되는 여는 괄호가 없습니다.</translation>
    </message>
    <message>
        <source>This may mean “%1” or “%2”. Write the one that you mean.</source>
        <translation>“%1” 또는 “%2” 어느 쪽으로도 읽힙니다. 뜻하는 쪽으로 써 주세요.</translation>
    </message>
    <message>
        <source>This is more than the limit of %1 moves.</source>
        <translation>한도인 %1수를 넘습니다.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep.</source>
        <translation>괄호가 %1겹보다 깊게 중첩되었습니다.</translation>
    </message>
    <message>
        <source>Line %1, character %2: %3</source>
        <translation>%1번째 줄 %2번째 글자: %3</translation>
    </message>
    <message>
        <source>Character %1: %2</source>
        <translation>%1번째 글자: %2</translation>
    </message>
    <message>
        <source>“%1” is a quarter turn, and that side of a %2 turns only by halves.</source>
        <translation>“%1”: 4분의 1바퀴 회전인데 %2의 그 면은 반 바퀴씩만 돕니다.</translation>
    </message>
    <message>
        <source>“%1” is blocked: a piece lies across the cut.</source>
        <translation>“%1”: 조각이 절단면에 걸쳐 있어 돌릴 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>OffScreen</name>
    <message>
        <source>OpenGL cannot draw the image.</source>
        <translation>OpenGL이 이미지를 그리지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>OptimalTable</name>
    <message>
        <source>It takes %1 of memory, as much on disk, and about %2 to build, once.</source>
        <translation>메모리 %1, 같은 크기의 디스크 공간이 필요하고, 처음 한 번 만드는 데 약 %2 걸립니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n초</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n분</numerusform>
        </translation>
    </message>
    <message>
        <source>It does not fit: this computer can spare only %1 of memory.</source>
        <translation>너무 큽니다. 이 컴퓨터에서 쓸 수 있는 메모리는 %1뿐입니다.</translation>
    </message>
    <message>
        <source>It does not fit: the disk has only %1 free.</source>
        <translation>너무 큽니다. 디스크의 여유 공간은 %1뿐입니다.</translation>
    </message>
    <message>
        <source>Building the table for shortest solutions…</source>
        <translation>최단 해법용 테이블을 만드는 중…</translation>
    </message>
</context>
<context>
    <name>PatternLibrary</name>
    <message>
        <source>It is not UTF-8. Save the file in that encoding.</source>
        <translation>UTF-8이 아닙니다. 파일을 이 인코딩으로 저장하세요.</translation>
    </message>
    <message>
        <source>It needs a size, a name and moves, separated by tabs.</source>
        <translation>크기, 이름, 회전을 탭으로 구분해 적어야 합니다.</translation>
    </message>
    <message>
        <source>It must begin with a size from %1 to %2, or a puzzle’s name.</source>
        <translation>%1부터 %2까지의 크기나 퍼즐 이름으로 시작해야 합니다.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>The link is for a %1.</source>
        <translation>이 링크는 %1용입니다.</translation>
    </message>
    <message>
        <source>A sheet may have %L1 lines at most.</source>
        <translation>공식표는 %L1줄까지 됩니다.</translation>
    </message>
</context>
<context>
    <name>PatternNames</name>
    <message>
        <source>Cube in a cube</source>
        <translation>큐브 속 큐브</translation>
    </message>
    <message>
        <source>Four checkerboards</source>
        <translation>네 면 체커보드</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>체커보드</translation>
    </message>
    <message>
        <source>Cube in a cube in a cube</source>
        <translation>큐브 속 큐브 속 큐브</translation>
    </message>
    <message>
        <source>Superflip</source>
        <translation>슈퍼플립</translation>
    </message>
    <message>
        <source>Six spots</source>
        <translation>여섯 점</translation>
    </message>
    <message>
        <source>Four spots</source>
        <translation>네 점</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>아나콘다</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>파이톤</translation>
    </message>
    <message>
        <source>Black mamba</source>
        <translation>블랙 맘바</translation>
    </message>
    <message>
        <source>Green mamba</source>
        <translation>그린 맘바</translation>
    </message>
    <message>
        <source>Vertical stripes</source>
        <translation>세로 줄무늬</translation>
    </message>
    <message>
        <source>Tetris</source>
        <translation>테트리스</translation>
    </message>
    <message>
        <source>Gift box</source>
        <translation>선물 상자</translation>
    </message>
    <message>
        <source>Plus and minus</source>
        <translation>더하기와 빼기</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>십자가 무늬</translation>
    </message>
    <message>
        <source>Six Ts</source>
        <translation>여섯 개의 T</translation>
    </message>
    <message>
        <source>Twisted peaks</source>
        <translation>비틀린 봉우리</translation>
    </message>
    <message>
        <source>Exchanged peaks</source>
        <translation>맞바뀐 봉우리</translation>
    </message>
    <message>
        <source>Twister</source>
        <translation>트위스터</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>나선</translation>
    </message>
    <message>
        <source>Sune</source>
        <translation>수네</translation>
    </message>
    <message>
        <source>T permutation</source>
        <translation>T 펌</translation>
    </message>
    <message>
        <source>Large cube in a cube</source>
        <translation>큰 큐브 속 큐브</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>과녁</translation>
    </message>
    <message>
        <source>Nested cubes</source>
        <translation>겹겹 큐브</translation>
    </message>
</context>
<context>
    <name>PatternsPanel</name>
    <message>
        <source>Algorithm</source>
        <translation>공식</translation>
    </message>
    <message>
        <source>Choose a pattern, or type an algorithm of your own.</source>
        <translation>패턴을 고르거나 나만의 공식을 입력하세요.</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>역순</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>대칭</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>정리</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Save to Library…</source>
        <translation>라이브러리에 저장…</translation>
    </message>
    <message>
        <source>Apply to a Solved %1</source>
        <translation>맞춰진 %1에 적용</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln수</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) moved</source>
        <translation>
            <numerusform>조각 %Ln개 이동</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats that bring it home: %L1</source>
        <translation>원래대로 돌아오는 반복 횟수: %L1</translation>
    </message>
    <message>
        <source>With pictures: %L1</source>
        <translation>그림이 있을 때: %L1</translation>
    </message>
    <message>
        <source>Save to Library</source>
        <translation>라이브러리에 저장</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>이름:</translation>
    </message>
    <message>
        <source>You already have an algorithm called “%1”. Delete it and save this one?</source>
        <translation>“%1” 공식이 이미 있습니다. 그것을 지우고 이 공식을 저장할까요?</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>“%1” 공식을 영구히 삭제할까요?</translation>
    </message>
    <message>
        <source>Show the pieces that it moves</source>
        <translation>움직이는 조각 표시</translation>
    </message>
    <message>
        <source>Patterns and Algorithms</source>
        <translation>패턴과 공식</translation>
    </message>
    <message>
        <source>&amp;Patterns and Algorithms</source>
        <translation>패턴과 공식(&amp;P)</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”: %2</translation>
    </message>
    <message>
        <source>Not all of %1 can be read.</source>
        <translation>%1의 일부를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>On a solved puzzle, one of these moves is blocked.</source>
        <translation>맞춰진 퍼즐에서는 이 중 한 회전이 막힙니다.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>공식표</translation>
    </message>
    <message>
        <source>&amp;Import a Sheet…</source>
        <translation>공식표 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Print Those Listed…</source>
        <translation>목록의 공식 인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save Those Listed as a PDF…</source>
        <translation>목록의 공식을 PDF로 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Import a Sheet</source>
        <translation>공식표 가져오기</translation>
    </message>
    <message>
        <source>Paste algorithms for the %1, each after its name on a line of its own. A line without moves names a folder.</source>
        <translation>%1의 공식을 한 줄에 하나씩 이름 뒤에 붙여 넣으세요. 회전이 없는 줄은 폴더 이름이 됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new algorithm(s)</source>
        <translation>
            <numerusform>새 공식 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>In the library already: %L1</source>
        <translation>이미 라이브러리에 있음: %L1</translation>
    </message>
    <message>
        <source>The sheet could not be printed.</source>
        <translation>공식표를 인쇄하지 못했습니다.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>인쇄하는 중…</translation>
    </message>
    <message>
        <source>Save the Sheet</source>
        <translation>공식표 저장</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 문서</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>공식</translation>
    </message>
    <message>
        <source>Saved the sheet.</source>
        <translation>공식표를 저장했습니다.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message numerus="yes">
        <source>Loading %n image(s)…</source>
        <translation>
            <numerusform>이미지 %n개를 불러오는 중…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There was no room for %n image(s): %1.</source>
        <translation>
            <numerusform>이미지 %n개는 넣을 자리가 없었습니다: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n item(s) that are not images: %1.</source>
        <translation>
            <numerusform>이미지가 아닌 항목 %n개를 건너뛰었습니다: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PieceEntry</name>
    <message>
        <source>An edge is flipped, and no turns can undo that.</source>
        <translation>엣지 하나가 뒤집혀 있어 회전만으로는 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>A corner is twisted, and no turns can undo that.</source>
        <translation>코너 하나가 비틀려 있어 회전만으로는 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Two pieces have changed places, and no turns can undo that.</source>
        <translation>조각 두 개의 자리가 바뀌어 있어 회전만으로는 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Some pieces are in places that no turns can take them to.</source>
        <translation>일부 조각이 회전으로는 갈 수 없는 자리에 있습니다.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>프린터가 인쇄 작업을 받지 않았습니다.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>인쇄하는 중…</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Cut along the solid line, and fold along the dashed one.</source>
        <translation>실선을 따라 자르고 점선을 따라 접으세요.</translation>
    </message>
    <message>
        <source>Paper model · %1, %L2 mm</source>
        <translation>종이 모형 · %1, %L2mm</translation>
    </message>
    <message>
        <source>Print on thin card, and cut round the outside, tabs and all. Fold the faces and the tabs away from you. Glue each tab under the edge that has its number.</source>
        <translation>얇은 판지에 인쇄하고 풀칠면까지 포함해 바깥선을 따라 오리세요. 면과 풀칠면을 뒤로 접고, 각 풀칠면을 번호가 같은 모서리 밑에 붙이세요.</translation>
    </message>
    <message>
        <source>The puzzle has no card to print.</source>
        <translation>이 퍼즐에는 인쇄할 카드가 없습니다.</translation>
    </message>
    <message>
        <source>Choose something to print.</source>
        <translation>인쇄할 것을 고르세요.</translation>
    </message>
    <message>
        <source>How to solve it · page %1</source>
        <translation>맞추는 방법 · %1쪽</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>완성!</translation>
    </message>
    <message>
        <source>%1 (from behind)</source>
        <translation>%1(뒤에서 봄)</translation>
    </message>
    <message>
        <source>These steps solve the puzzle from the position at the left. Hold it as the first picture shows. In each step, turn the layers that the arrows lie on, the way they point. Two arrows in a row mean a half turn.</source>
        <translation>왼쪽 상태에서 시작해 퍼즐을 맞추는 순서입니다. 첫 그림처럼 잡으세요. 각 단계에서 화살표가 놓인 층을 화살표 방향으로 돌리세요. 화살표 두 개가 이어지면 반 바퀴입니다.</translation>
    </message>
    <message>
        <source>To get a solved puzzle into this position, turn: %1</source>
        <translation>맞춰진 퍼즐을 이 상태로 만들려면 이렇게 돌리세요: %1</translation>
    </message>
    <message>
        <source>The solution has %L1 moves, and a printed one can have %L2.</source>
        <translation>해법은 %L1수인데, 인쇄는 %L2수까지만 됩니다.</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Start from this state, not from a solved cube.</source>
        <translation>맞춰진 큐브 대신 이 상태에서 시작합니다.</translation>
    </message>
    <message>
        <source>Print the state after some moves, which may come from standard input.</source>
        <translation>회전을 적용한 뒤의 상태를 출력합니다. 회전은 표준 입력으로 줄 수도 있습니다.</translation>
    </message>
    <message>
        <source>Make a puzzle file.</source>
        <translation>퍼즐 파일을 만듭니다.</translation>
    </message>
    <message>
        <source>Make these moves.</source>
        <translation>이 회전들을 적용합니다.</translation>
    </message>
    <message>
        <source>Replace FILE if it exists.</source>
        <translation>FILE이 이미 있으면 바꿉니다.</translation>
    </message>
    <message>
        <source>Describe a puzzle file, as JSON.</source>
        <translation>퍼즐 파일의 정보를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>“%1” is not a place and an image, such as F=photo.jpg or F:1,3=photo.jpg.</source>
        <translation>“%1”: F=photo.jpg나 F:1,3=photo.jpg처럼 위치와 이미지를 써야 합니다.</translation>
    </message>
    <message>
        <source>The link starts from its own %1.</source>
        <translation>링크는 링크에 담긴 %1에서 시작합니다.</translation>
    </message>
    <message>
        <source>Put an image on a face (F), or on a sticker by row and column (F:1,3) or by number (F:3).</source>
        <translation>이미지를 면(F)에, 또는 행과 열(F:1,3)이나 번호(F:3)로 지정한 스티커에 넣습니다.</translation>
    </message>
    <message>
        <source>“%1” is not a face of the %2, which has %3.</source>
        <translation>“%1”은(는) %2의 면이 아닙니다. 면은 %3입니다.</translation>
    </message>
    <message>
        <source>“%1” is off the face: its rows run from 1 to %2.</source>
        <translation>“%1”: 면을 벗어납니다. 행은 1부터 %2까지입니다.</translation>
    </message>
    <message>
        <source>“%1” is off the face: the stickers there run from 1 to %2.</source>
        <translation>“%1”: 면을 벗어납니다. 그곳의 스티커는 1부터 %2까지입니다.</translation>
    </message>
</context>
<context>
    <name>PuzzleFile</name>
    <message>
        <source>Cannot open “%1”: %2.</source>
        <translation>“%1” 파일을 열 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>its end is missing or unreadable</source>
        <translation>끝부분이 없거나 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” is not a Cubewright puzzle.</source>
        <translation>“%1” 파일은 Cubewright 퍼즐이 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” is damaged: %2.</source>
        <translation>“%1” 파일이 손상되었습니다: %2.</translation>
    </message>
    <message>
        <source>“%1” is too large. Unpacked, a puzzle’s history and each image may take %2 MiB, and all of it %3 GiB.</source>
        <translation>“%1” 파일이 너무 큽니다. 압축을 풀었을 때 기록과 각 이미지는 %2MiB, 전체는 %3GiB까지 가능합니다.</translation>
    </message>
    <message>
        <source>its history cannot be read</source>
        <translation>기록을 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Cubewright. Update this one to open it.</source>
        <translation>“%1” 파일은 더 새로운 Cubewright로 저장되었습니다. 열려면 업데이트하세요.</translation>
    </message>
    <message>
        <source>“%1” was not saved, because something else has just changed it.</source>
        <translation>다른 프로그램이 방금 “%1”을(를) 바꾸어 저장하지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>PuzzleNames</name>
    <message>
        <source>Pyraminx</source>
        <translation>피라밍크스</translation>
    </message>
    <message>
        <source>Megaminx</source>
        <translation>메가밍크스</translation>
    </message>
    <message>
        <source>Skewb</source>
        <translation>스큐브</translation>
    </message>
    <message>
        <source>Square-1</source>
        <translation>스퀘어-1</translation>
    </message>
    <message>
        <source>Mirror cube</source>
        <translation>미러 큐브</translation>
    </message>
    <message>
        <source>FTO</source>
        <translation>FTO</translation>
    </message>
    <message>
        <source>Master Pyraminx</source>
        <translation>마스터 피라밍크스</translation>
    </message>
    <message>
        <source>Gigaminx</source>
        <translation>기가밍크스</translation>
    </message>
    <message>
        <source>Dino cube</source>
        <translation>다이노 큐브</translation>
    </message>
    <message>
        <source>Helicopter cube</source>
        <translation>헬리콥터 큐브</translation>
    </message>
</context>
<context>
    <name>Pyraminx</name>
    <message>
        <source>A tip turns on its own. Turn it until it matches the centre piece below it.</source>
        <translation>팁은 따로 돌아갑니다. 바로 아래 센터 조각과 맞을 때까지 돌리세요.</translation>
    </message>
    <message>
        <source>Each face gets the colour that the opposite corner lacks. Turn this corner until its centre piece agrees.</source>
        <translation>각 면의 색은 맞은편 꼭짓점에 없는 색입니다. 센터 조각이 맞을 때까지 이 꼭짓점을 돌리세요.</translation>
    </message>
    <message>
        <source>The bottom layer is whole. Turn the top until its centre piece matches again.</source>
        <translation>아래층이 완성되었습니다. 센터 조각이 다시 맞을 때까지 위를 돌리세요.</translation>
    </message>
    <message>
        <source>Right insert</source>
        <translation>오른쪽 넣기</translation>
    </message>
    <message>
        <source>Left insert</source>
        <translation>왼쪽 넣기</translation>
    </message>
    <message>
        <source>This edge has the bottom colour.</source>
        <translation>이 엣지에는 아랫면의 색이 있습니다.</translation>
    </message>
    <message>
        <source>Hold its place at the bottom front. Turn the top until raising that place, turning the edge in and lowering it again will seat it.</source>
        <translation>들어갈 자리를 앞쪽 아래에 두세요. 그 자리를 올리고 엣지를 돌려 넣은 뒤 다시 내리면 맞도록 위를 돌려 놓으세요.</translation>
    </message>
    <message>
        <source>This edge is at the bottom, but wrong.</source>
        <translation>이 엣지는 아래에 있지만 잘못 놓였습니다.</translation>
    </message>
    <message>
        <source>Hold it in front. Inserting any other edge lifts it out.</source>
        <translation>앞에 두세요. 다른 엣지를 아무거나 넣으면 빠져나옵니다.</translation>
    </message>
    <message>
        <source>Edge cycle</source>
        <translation>엣지 순환</translation>
    </message>
    <message>
        <source>Edge cycle, reversed</source>
        <translation>엣지 역순환</translation>
    </message>
    <message>
        <source>The three top edges are in each other’s places.</source>
        <translation>위쪽 엣지 세 개가 서로의 자리에 있습니다.</translation>
    </message>
    <message>
        <source>This moves them round, even if two end up flipped.</source>
        <translation>두 개가 뒤집힌 채 남더라도 이것으로 자리를 돌립니다.</translation>
    </message>
    <message>
        <source>Flip two edges</source>
        <translation>엣지 두 개 뒤집기</translation>
    </message>
    <message>
        <source>Two top edges are in their places, but flipped.</source>
        <translation>위쪽 엣지 두 개가 제자리에 있지만 뒤집혀 있습니다.</translation>
    </message>
    <message>
        <source>Hold them in front, one on each side.</source>
        <translation>앞면의 양쪽에 하나씩 오게 잡으세요.</translation>
    </message>
</context>
<context>
    <name>QCoreApplication</name>
    <message>
        <source>This edge has its own wings, but they are the wrong way round. That is called parity.</source>
        <translation>이 엣지의 윙은 제 것이지만 방향이 반대입니다. 이것을 패리티라고 합니다.</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>a “%1” entry is missing or wrong</source>
        <translation>“%1” 항목이 없거나 잘못되었습니다</translation>
    </message>
    <message>
        <source>an image is missing or cannot be read</source>
        <translation>이미지가 없거나 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>no turns lead to its state, because %1</source>
        <translation>어떤 회전으로도 이 상태가 되지 않습니다. 이유: %1</translation>
    </message>
    <message>
        <source>its colours are impossible (%1)</source>
        <translation>있을 수 없는 색 배치입니다(%1)</translation>
    </message>
    <message>
        <source>a sticker is not on its own piece</source>
        <translation>스티커가 제 조각에 붙어 있지 않습니다</translation>
    </message>
    <message>
        <source>one centre is twisted by a quarter turn</source>
        <translation>센터 하나가 4분의 1바퀴 돌아가 있습니다</translation>
    </message>
    <message>
        <source>two centres have changed places</source>
        <translation>센터 두 개의 자리가 바뀌었습니다</translation>
    </message>
    <message>
        <source>its pieces are not those of this puzzle</source>
        <translation>조각이 이 퍼즐의 것이 아닙니다</translation>
    </message>
    <message>
        <source>its pieces are where no turns can take them</source>
        <translation>조각이 회전으로는 갈 수 없는 자리에 있습니다</translation>
    </message>
</context>
<context>
    <name>ReadingMessages</name>
    <message>
        <source>No face of a cube was found in any of the photos.</source>
        <translation>어느 사진에서도 큐브의 면을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>These photos do not fit together as one cube. %1 fits worst: its grid may be off, or the cube was turned between photos.</source>
        <translation>이 사진들은 하나의 큐브로 맞춰지지 않습니다. %1이(가) 가장 맞지 않습니다. 격자가 어긋났거나 촬영 사이에 큐브를 돌렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>More than one cube fits these photos. To decide it, add a photo of a corner that shows the face in %1 with two of its neighbours.</source>
        <translation>이 사진들에 맞는 큐브가 둘 이상입니다. %1의 면과 이웃한 두 면이 함께 보이도록 꼭짓점을 찍은 사진을 추가하세요.</translation>
    </message>
    <message>
        <source>No face of a cube was found in the video.</source>
        <translation>동영상에서 큐브의 면을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The video never shows these centres clearly: %1.</source>
        <translation>동영상에 다음 센터가 선명하게 나오지 않습니다: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The video shows only %n of the six faces clearly.</source>
        <translation>
            <numerusform>동영상에 여섯 면 중 %n개만 선명하게 나옵니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The faces in the video do not fit together as one cube. Turn the whole cube, and none of its layers.</source>
        <translation>동영상의 면들이 하나의 큐브로 맞춰지지 않습니다. 층은 돌리지 말고 큐브 전체만 돌리세요.</translation>
    </message>
    <message>
        <source>More than one cube fits the video. Show some corners too, with three faces in view.</source>
        <translation>동영상에 맞는 큐브가 둘 이상입니다. 세 면이 함께 보이도록 꼭짓점도 보여 주세요.</translation>
    </message>
    <message>
        <source>Hold your cube in front of the camera, and turn it slowly.</source>
        <translation>큐브를 카메라 앞에 들고 천천히 돌리세요.</translation>
    </message>
    <message>
        <source>Show a whole face, with no finger on it.</source>
        <translation>손가락으로 가리지 말고 한 면 전체를 보여 주세요.</translation>
    </message>
    <message>
        <source>Centres still to show: %1.</source>
        <translation>아직 보여 줄 센터: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n side(s) to go.</source>
        <translation>
            <numerusform>%n개 면이 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sides do not fit together yet. Go round once more, without turning a layer.</source>
        <translation>아직 면들이 맞지 않습니다. 층은 돌리지 말고 한 바퀴 더 보여 주세요.</translation>
    </message>
    <message>
        <source>Show a corner or two, with three faces in view.</source>
        <translation>세 면이 함께 보이도록 꼭짓점을 한두 개 보여 주세요.</translation>
    </message>
    <message>
        <source>No turns could solve this cube. Stop the camera to see why.</source>
        <translation>이 큐브는 돌려서 맞출 수 없습니다. 카메라를 멈추면 이유를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The cube is certain.</source>
        <translation>큐브가 확정되었습니다.</translation>
    </message>
    <message>
        <source>Show the %1 centre again, square on and clear of glare.</source>
        <translation>%1 센터를 반사 없이 정면으로 다시 보여 주세요.</translation>
    </message>
    <message>
        <source>Show the sides that have a ? again, square on and clear of glare.</source>
        <translation>?가 있는 면을 반사 없이 정면으로 다시 보여 주세요.</translation>
    </message>
    <message>
        <source>Left out, because they show no face of this %1: %2.</source>
        <translation>이 %1의 면이 보이지 않아 제외했습니다: %2.</translation>
    </message>
    <message>
        <source>The pictures were taken for mirror images, as from a selfie camera, because the cube then has the usual colour scheme.</source>
        <translation>그렇게 보아야 일반적인 배색이 되므로, 셀카처럼 좌우 반전된 영상으로 처리했습니다.</translation>
    </message>
    <message>
        <source>%1 was taken for a mirror image, because it then fits.</source>
        <translation>%1은(는) 그래야 맞으므로 좌우 반전된 사진으로 처리했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) show the %1 centre: %2.</source>
        <translation>
            <numerusform>사진 %n장에 %1 센터가 보입니다: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) show the same face: %1.</source>
        <translation>
            <numerusform>사진 %n장에 같은 면이 보입니다: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No photo shows the %1 centre(s).</source>
        <translation>
            <numerusform>%1 센터가 보이는 사진이 없습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face(s) are in no photo.</source>
        <translation>
            <numerusform>%n개 면이 어느 사진에도 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next, show the one that is on top.</source>
        <translation>다음으로 위쪽 면을 보여 주세요.</translation>
    </message>
    <message>
        <source>Next, show the one on the right of the picture.</source>
        <translation>다음으로 화면 오른쪽 면을 보여 주세요.</translation>
    </message>
    <message>
        <source>Next, show the one underneath.</source>
        <translation>다음으로 아래쪽 면을 보여 주세요.</translation>
    </message>
    <message>
        <source>Next, show the one on the left of the picture.</source>
        <translation>다음으로 화면 왼쪽 면을 보여 주세요.</translation>
    </message>
    <message>
        <source>Next, show the one at the back.</source>
        <translation>다음으로 뒷면을 보여 주세요.</translation>
    </message>
    <message>
        <source>The size is in doubt: this may be a %1 or a %2. Say which it is.</source>
        <translation>크기가 확실하지 않습니다. %1일 수도 %2일 수도 있습니다. 어느 쪽인지 지정하세요.</translation>
    </message>
    <message>
        <source>The cube reads as %1, which is impossible. %2</source>
        <translation>큐브를 %1(으)로 읽었지만 불가능한 상태입니다. %2</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Recovering…</source>
        <translation>복구하는 중…</translation>
    </message>
    <message>
        <source>Cubewright ended with unsaved changes from %1. They cannot be recovered: %2</source>
        <translation>Cubewright가 %1의 변경 사항을 저장하지 못한 채 끝났습니다. 복구할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>an untitled %1</source>
        <translation>제목 없는 %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Cubewright ended while %1 had unsaved changes, the last from %2. Do you want them back?</source>
        <translation>%1에 저장하지 않은 변경 사항이 있는 채로 Cubewright가 끝났습니다. 마지막 변경은 %2입니다. 복구할까요?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>복구(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>나중에(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Reduction</name>
    <message>
        <source>The colours are done, but the pictures within the centres are not. Follow these moves: there is nothing in them to learn.</source>
        <translation>색은 다 맞았지만 센터 안의 그림은 아직입니다. 이 회전은 외울 필요 없이 그대로 따라 하세요.</translation>
    </message>
    <message>
        <source>First make each face’s centre one colour: that of its middle piece.</source>
        <translation>먼저 각 면의 센터를 한가운데 조각의 색으로 통일하세요.</translation>
    </message>
    <message>
        <source>First make each face’s centre one colour. No piece says which, so keep to the order of the colours on the corners.</source>
        <translation>먼저 각 면의 센터를 한 색으로 만드세요. 기준 조각이 없으니 코너에 있는 색의 순서를 따르세요.</translation>
    </message>
    <message>
        <source>Centre swap</source>
        <translation>센터 맞바꾸기</translation>
    </message>
    <message>
        <source>Up, turn, down</source>
        <translation>올리고, 돌리고, 내리기</translation>
    </message>
    <message>
        <source>Build the %1 centre on top, with more of its pieces in front.</source>
        <translation>%1 센터를 위에서 만들고, 남은 조각은 앞면에 둡니다.</translation>
    </message>
    <message>
        <source>Build the %1 centre on top, with more of its pieces underneath.</source>
        <translation>%1 센터를 위에서 만들고, 남은 조각은 아랫면에 둡니다.</translation>
    </message>
    <message>
        <source>Turn those two faces to line up one piece and the gap for it. The swap then trades just those two.</source>
        <translation>두 면을 돌려 조각 하나와 들어갈 빈자리를 맞추세요. 공식은 그 둘만 맞바꿉니다.</translation>
    </message>
    <message>
        <source>Turn those two faces until the new pieces are on the right. Lift them, turn the top to keep them there, and lower the rest again.</source>
        <translation>새 조각이 오른쪽에 올 때까지 두 면을 돌리세요. 조각을 올리고, 윗면을 돌려 붙잡아 둔 뒤, 나머지를 다시 내리세요.</translation>
    </message>
    <message>
        <source>Now join the pieces of each edge. Turning an outer layer never breaks a centre or a whole edge.</source>
        <translation>이제 각 엣지의 조각을 합치세요. 바깥층을 돌려도 센터나 완성된 엣지는 깨지지 않습니다.</translation>
    </message>
    <message>
        <source>Slice, flip, slice back</source>
        <translation>밀고, 뒤집고, 되밀기</translation>
    </message>
    <message>
        <source>The two ringed pieces have the same colours, so they belong to one edge.</source>
        <translation>테두리가 있는 두 조각은 색이 같으므로 한 엣지에 속합니다.</translation>
    </message>
    <message>
        <source>Turn outer layers until they face each other across the front, both in the lower row. The algorithm joins them on the left.</source>
        <translation>두 조각이 앞면 양쪽의 아랫줄에서 마주 볼 때까지 바깥층을 돌리세요. 공식이 왼쪽에서 둘을 합칩니다.</translation>
    </message>
    <message>
        <source>Turn outer layers until the middle piece is at the front left, and its wing low at the front right. The algorithm joins them on the left.</source>
        <translation>가운데 조각이 앞 왼쪽에, 그 윙이 앞 오른쪽 아래에 올 때까지 바깥층을 돌리세요. 공식이 왼쪽에서 둘을 합칩니다.</translation>
    </message>
    <message>
        <source>Hold it at the top front.</source>
        <translation>위쪽 앞에 오게 잡으세요.</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>Write the 3D view (.png) or a film (.mp4, .webm, .gif), and exit.</source>
        <translation>3D 보기(.png)나 영상(.mp4, .webm, .gif)을 쓰고 끝냅니다.</translation>
    </message>
    <message>
        <source>What the film shows: history, solution or turntable.</source>
        <translation>영상의 내용: history, solution 또는 turntable.</translation>
    </message>
    <message>
        <source>The first entry of the history to film.</source>
        <translation>영상에 담을 기록의 첫 항목입니다.</translation>
    </message>
    <message>
        <source>The last entry of the history to film.</source>
        <translation>영상에 담을 기록의 마지막 항목입니다.</translation>
    </message>
    <message>
        <source>How many times faster than usual the film runs.</source>
        <translation>영상이 보통보다 몇 배 빠른지 정합니다.</translation>
    </message>
    <message>
        <source>Show the moves under the puzzle.</source>
        <translation>퍼즐 아래에 회전을 표시합니다.</translation>
    </message>
    <message>
        <source>The size to render, such as 1280x720.</source>
        <translation>렌더링할 크기입니다. 예: 1280x720.</translation>
    </message>
    <message>
        <source>A colour such as white or #203040, or for a PNG, transparent.</source>
        <translation>white나 #203040 같은 색입니다. PNG에는 transparent도 됩니다.</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>OUT이 이미 있으면 바꿉니다.</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .mp4, .webm or .gif.</source>
        <translation>“%1”은(는) .png, .mp4, .webm 또는 .gif로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>--pixels takes a width and a height from 16 to %1, such as 1280x720.</source>
        <translation>--pixels에는 1280x720처럼 16부터 %1까지의 너비와 높이를 지정하세요.</translation>
    </message>
    <message>
        <source>The width and the height of a film must be even.</source>
        <translation>영상의 너비와 높이는 짝수여야 합니다.</translation>
    </message>
    <message>
        <source>--background takes a colour such as white or #203040. Only a PNG can be transparent.</source>
        <translation>--background에는 white나 #203040 같은 색을 지정하세요. PNG만 투명할 수 있습니다.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>--%1에는 %2부터 %3까지의 수가 필요합니다.</translation>
    </message>
    <message>
        <source>--film takes history, solution or turntable.</source>
        <translation>--film에는 history, solution 또는 turntable을 지정하세요.</translation>
    </message>
    <message>
        <source>--%1 takes the number of an entry, counted from 1.</source>
        <translation>--%1에는 1부터 센 항목 번호를 지정하세요.</translation>
    </message>
    <message>
        <source>--first and --last must be in order, and the history has entries up to %L1.</source>
        <translation>--first와 --last는 순서가 맞아야 하며, 기록은 %L1번 항목까지 있습니다.</translation>
    </message>
    <message>
        <source>--%1 goes with --render.</source>
        <translation>--%1은(는) --render와 함께 씁니다.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
</context>
<context>
    <name>RepairMessages</name>
    <message>
        <source>Change the sticker at %1 to %2.</source>
        <translation>%1 스티커를 %2으로 바꾸세요.</translation>
    </message>
    <message>
        <source>Turn the entry of %1.</source>
        <translation>입력한 면을 돌리세요: %1.</translation>
    </message>
    <message>
        <source>Exchange the stickers at %1 and %2.</source>
        <translation>%1 스티커와 %2 스티커를 맞바꾸세요.</translation>
    </message>
    <message>
        <source>Exchange the entries of the %1 and %2 faces.</source>
        <translation>%1 면과 %2 면의 입력을 맞바꾸세요.</translation>
    </message>
    <message>
        <source>I have mended my cube in this way.</source>
        <translation>이 방법으로 큐브를 고쳤습니다.</translation>
    </message>
    <message>
        <source>Twist the %1 corner a third of a turn clockwise, by hand, where it sits.</source>
        <translation>%1 코너를 제자리에서 손으로 시계 방향으로 1/3바퀴 비트세요.</translation>
    </message>
    <message>
        <source>Twist the %1 corner a third of a turn anticlockwise, by hand, where it sits.</source>
        <translation>%1 코너를 제자리에서 손으로 반시계 방향으로 1/3바퀴 비트세요.</translation>
    </message>
    <message>
        <source>Prise out the %1 edge and put it back the other way round.</source>
        <translation>%1 엣지를 빼내어 뒤집어서 다시 끼우세요.</translation>
    </message>
    <message>
        <source>Prise out the two pieces and exchange them, so that the sticker at %1 trades places with the one at %2.</source>
        <translation>두 조각을 빼내어 맞바꾸세요. %1 스티커와 %2 스티커의 자리가 바뀌어야 합니다.</translation>
    </message>
    <message>
        <source>Likeliest repair: %1</source>
        <translation>가장 유력한 수정: %1</translation>
    </message>
    <message>
        <source>If the entry is right, the cube itself needs repair: %1</source>
        <translation>입력이 맞다면 큐브 자체를 고쳐야 합니다: %1</translation>
    </message>
    <message>
        <source>No single repair is enough: compare the entry with the cube.</source>
        <translation>한 군데만 고쳐서는 안 됩니다. 입력을 큐브와 대조하세요.</translation>
    </message>
    <message>
        <source>%1 row %2, column %3</source>
        <extracomment>A face, such as &quot;top&quot;</extracomment>
        <translation>%1 면 %2행 %3열</translation>
    </message>
    <message>
        <source>the %1 face a quarter clockwise</source>
        <translation>%1 면을 시계 방향으로 90°</translation>
    </message>
    <message>
        <source>the %1 face upside down</source>
        <translation>%1 면을 180°</translation>
    </message>
    <message>
        <source>the %1 face a quarter anticlockwise</source>
        <translation>%1 면을 반시계 방향으로 90°</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The picture on a centre is upside down.</source>
        <translation>센터의 그림이 거꾸로 되어 있습니다.</translation>
    </message>
    <message>
        <source>The picture on a centre is a quarter turn out.</source>
        <translation>센터의 그림이 4분의 1바퀴 돌아가 있습니다.</translation>
    </message>
    <message>
        <source>Hold it on top.</source>
        <translation>위에 오게 잡으세요.</translation>
    </message>
    <message>
        <source>Hold it on top, with the other ringed centre on the left. That one turns the other way.</source>
        <translation>그것을 위에, 테두리가 있는 다른 센터를 왼쪽에 두세요. 그 센터는 반대로 돕니다.</translation>
    </message>
    <message>
        <source>Centre half turn</source>
        <translation>센터 180° 돌리기</translation>
    </message>
    <message>
        <source>Centre pair, clockwise</source>
        <translation>센터 한 쌍, 시계 방향</translation>
    </message>
    <message>
        <source>Centre pair, anticlockwise</source>
        <translation>센터 한 쌍, 반시계 방향</translation>
    </message>
    <message>
        <source>Line it up</source>
        <translation>줄 맞추기</translation>
    </message>
    <message>
        <source>Corner dance</source>
        <translation>코너 춤</translation>
    </message>
    <message>
        <source>Keep %2 on top. Afterwards, look again.</source>
        <translation>%2을 계속 위로 두세요. 그런 다음 다시 살펴보세요.</translation>
    </message>
    <message>
        <source>Turn only the top until they do.</source>
        <translation>맞을 때까지 윗면만 돌리세요.</translation>
    </message>
    <message>
        <source>Make a %2 cross on top. Look only at the edges.</source>
        <translation>윗면에 %2 십자가를 만드세요. 엣지만 보면 돼요.</translation>
    </message>
    <message>
        <source>Line to cross</source>
        <translation>일자에서 십자가로</translation>
    </message>
    <message>
        <source>The %2 edges on top make a line.</source>
        <translation>윗면의 %2 엣지가 일자 모양이에요.</translation>
    </message>
    <message>
        <source>Hold it from left to right.</source>
        <translation>가로로 놓이게 잡으세요.</translation>
    </message>
    <message>
        <source>Hook to cross</source>
        <translation>ㄱ자에서 십자가로</translation>
    </message>
    <message>
        <source>The %2 edges on top make a hook.</source>
        <translation>윗면의 %2 엣지가 ㄱ자 모양이에요.</translation>
    </message>
    <message>
        <source>Hold them at the back and the left.</source>
        <translation>뒤와 왼쪽에 오게 잡으세요.</translation>
    </message>
    <message>
        <source>Dot to hook</source>
        <translation>점에서 ㄱ자로</translation>
    </message>
    <message>
        <source>No edge has %2 on top.</source>
        <translation>%2이 위를 향한 엣지가 없어요.</translation>
    </message>
    <message>
        <source>One or three edges have %2 on top, which a 3×3×3 never shows: an edge was paired the wrong way round.</source>
        <translation>%2이 위를 향한 엣지가 하나 또는 셋입니다. 3×3×3에서는 없는 일로, 엣지 하나가 거꾸로 합쳐졌기 때문입니다.</translation>
    </message>
    <message>
        <source>Hold an edge that has %2 on its side in front.</source>
        <translation>%2이 옆면에 있는 엣지를 앞에 두세요.</translation>
    </message>
    <message>
        <source>Edge swap</source>
        <translation>엣지 맞바꾸기</translation>
    </message>
    <message>
        <source>Make each edge of the %2 cross match the centre below it.</source>
        <translation>%2 십자가의 엣지마다 그 아래 센터와 색을 맞추세요.</translation>
    </message>
    <message>
        <source>All four edges can match their centres.</source>
        <translation>엣지 네 개가 모두 센터와 맞을 수 있어요.</translation>
    </message>
    <message>
        <source>Two edges side by side can match their centres.</source>
        <translation>이웃한 엣지 두 개가 센터와 맞을 수 있어요.</translation>
    </message>
    <message>
        <source>Turn the top until they do. Hold them at the back and the right.</source>
        <translation>맞을 때까지 윗면을 돌리세요. 뒤와 오른쪽에 오게 잡으세요.</translation>
    </message>
    <message>
        <source>Otherwise: only opposite edges can match.</source>
        <translation>아니면: 마주 보는 엣지만 맞을 수 있어요.</translation>
    </message>
    <message>
        <source>Bring each top corner home: between the sides that have its colours. It may still be twisted.</source>
        <translation>위 코너를 모두 집에 보내세요. 제 색을 가진 면들 사이가 집이에요. 돌아가 있어도 괜찮아요.</translation>
    </message>
    <message>
        <source>All four corners can be home.</source>
        <translation>코너 네 개가 모두 집에 갈 수 있어요.</translation>
    </message>
    <message>
        <source>Turn only the top until they are.</source>
        <translation>그렇게 될 때까지 윗면만 돌리세요.</translation>
    </message>
    <message>
        <source>Two corners side by side can be home.</source>
        <translation>이웃한 코너 두 개가 집에 갈 수 있어요.</translation>
    </message>
    <message>
        <source>Turn the top until they are. Hold them at the back.</source>
        <translation>그렇게 될 때까지 윗면을 돌리세요. 뒤에 오게 잡으세요.</translation>
    </message>
    <message>
        <source>Otherwise: only opposite corners can be home.</source>
        <translation>아니면: 대각선의 코너만 집에 갈 수 있어요.</translation>
    </message>
    <message>
        <source>Keep %1 at the bottom. Afterwards, look again.</source>
        <translation>%1을 계속 아래로 두세요. 그런 다음 다시 살펴보세요.</translation>
    </message>
    <message>
        <source>One corner is home.</source>
        <translation>코너 하나가 집에 있어요.</translation>
    </message>
    <message>
        <source>Turn the whole cube until it is at the front right. You may need this twice.</source>
        <translation>그 코너가 앞 오른쪽에 올 때까지 큐브 전체를 돌리세요. 두 번 해야 할 수도 있어요.</translation>
    </message>
    <message>
        <source>Otherwise: no corner is home.</source>
        <translation>아니면: 집에 있는 코너가 없어요.</translation>
    </message>
    <message>
        <source>Pair swap</source>
        <translation>엣지 쌍 맞바꾸기</translation>
    </message>
    <message>
        <source>Just two corners are home, which a 3×3×3 never shows. Swapping two edges cures that.</source>
        <translation>코너 두 개만 집에 있는데, 3×3×3에서는 없는 일입니다. 엣지 두 개를 맞바꾸면 해결됩니다.</translation>
    </message>
    <message>
        <source>Afterwards, match the top edges again.</source>
        <translation>그런 다음 위 엣지를 다시 맞추세요.</translation>
    </message>
    <message>
        <source>Turn only the top until a twisted corner is at the front right. Never turn the whole cube.</source>
        <translation>돌아간 코너가 앞 오른쪽에 올 때까지 윗면만 돌리세요. 큐브 전체는 절대 돌리지 마세요.</translation>
    </message>
    <message>
        <source>Twist each top corner until %2 is up. The rest looks broken on the way, and mends itself at the end.</source>
        <translation>%2이 위로 올 때까지 위 코너를 하나씩 돌리세요. 도중에 나머지가 망가진 듯 보여도 끝나면 저절로 돌아와요.</translation>
    </message>
    <message>
        <source>Corner twist</source>
        <translation>코너 돌리기</translation>
    </message>
    <message>
        <source>Use this if %2 faces right.</source>
        <translation>%2이 오른쪽을 향하면 이것을 쓰세요.</translation>
    </message>
    <message>
        <source>Corner twist, reversed</source>
        <translation>코너 반대로 돌리기</translation>
    </message>
    <message>
        <source>Use this if %2 faces you.</source>
        <translation>%2이 나를 향하면 이것을 쓰세요.</translation>
    </message>
    <message>
        <source>The top is all %2, and its sides can match.</source>
        <translation>윗면이 모두 %2이고, 옆면도 맞을 수 있어요.</translation>
    </message>
    <message>
        <source>From here on it is a 3×3×3 with fat centres and edges: turn only the outer layers.</source>
        <translation>이제부터는 센터와 엣지가 큰 3×3×3입니다. 바깥층만 돌리세요.</translation>
    </message>
    <message>
        <source>Right insert</source>
        <translation>오른쪽 넣기</translation>
    </message>
    <message>
        <source>Front insert</source>
        <translation>앞쪽 넣기</translation>
    </message>
    <message>
        <source>Turn-over insert</source>
        <translation>뒤집어 넣기</translation>
    </message>
    <message>
        <source>Use this if %1 faces right.</source>
        <translation>%1이 오른쪽을 향하면 이것을 쓰세요.</translation>
    </message>
    <message>
        <source>Use this if %1 faces you.</source>
        <translation>%1이 나를 향하면 이것을 쓰세요.</translation>
    </message>
    <message>
        <source>Use this if %1 faces up.</source>
        <translation>%1이 위를 향하면 이것을 쓰세요.</translation>
    </message>
    <message>
        <source>Lift it out</source>
        <translation>빼내기</translation>
    </message>
    <message>
        <source>Lift a petal</source>
        <translation>꽃잎 올리기</translation>
    </message>
    <message>
        <source>Swing it to the middle</source>
        <translation>가운데 층으로 보내기</translation>
    </message>
    <message>
        <source>Hold it in front. Turn the top until no petal is above it.</source>
        <translation>앞에 오게 잡으세요. 그 위에 꽃잎이 없을 때까지 윗면을 돌리세요.</translation>
    </message>
    <message>
        <source>Put four %1 petals around the %2 centre. Their other colours do not matter yet.</source>
        <translation>%2 센터 둘레에 %1 꽃잎 네 개를 놓으세요. 다른 쪽 색은 아직 상관없어요.</translation>
    </message>
    <message>
        <source>Hold it right</source>
        <translation>바르게 잡기</translation>
    </message>
    <message>
        <source>Find the %2 centre.</source>
        <translation>%2 센터를 찾으세요.</translation>
    </message>
    <message>
        <source>Turn the whole cube until it is on top, and keep it there.</source>
        <translation>그것이 위에 올 때까지 큐브 전체를 돌리고, 계속 그대로 두세요.</translation>
    </message>
    <message>
        <source>Hold a middle edge that has %1 at the front right.</source>
        <translation>%1이 있는 가운데 엣지를 앞 오른쪽에 두세요.</translation>
    </message>
    <message>
        <source>If %1 faces you, turn the top until no petal is on the right.</source>
        <translation>%1이 나를 향하면, 오른쪽에 꽃잎이 없을 때까지 윗면을 돌리세요.</translation>
    </message>
    <message>
        <source>If %1 faces right, turn the top until no petal is in front.</source>
        <translation>%1이 오른쪽을 향하면, 앞에 꽃잎이 없을 때까지 윗면을 돌리세요.</translation>
    </message>
    <message>
        <source>A bottom edge has %1 facing down.</source>
        <translation>아래 엣지의 %1이 아래를 향해 있어요.</translation>
    </message>
    <message>
        <source>Otherwise: a top edge has %1 on its side.</source>
        <translation>아니면: 위 엣지의 %1이 옆면에 있어요.</translation>
    </message>
    <message>
        <source>Hold it in front. Afterwards, look again.</source>
        <translation>앞에 오게 잡으세요. 그런 다음 다시 살펴보세요.</translation>
    </message>
    <message>
        <source>Otherwise: a bottom edge has %1 on its side.</source>
        <translation>아니면: 아래 엣지의 %1이 옆면에 있어요.</translation>
    </message>
    <message>
        <source>Send each petal down. They make a %1 cross underneath, and each matches a centre.</source>
        <translation>꽃잎을 하나씩 내려보내세요. 아래에 %1 십자가가 생기고, 각각 센터와 색이 맞아요.</translation>
    </message>
    <message>
        <source>Send it down</source>
        <translation>내려보내기</translation>
    </message>
    <message>
        <source>A petal has another colour on its side.</source>
        <translation>꽃잎의 옆면에는 다른 색이 있어요.</translation>
    </message>
    <message>
        <source>Turn the top until that colour meets its centre, and hold them in front.</source>
        <translation>그 색이 제 센터와 만날 때까지 윗면을 돌리고, 앞에 오게 잡으세요.</translation>
    </message>
    <message>
        <source>Turn the top until a %1 corner is between the centres of its other colours, at the front right.</source>
        <translation>%1 코너가 나머지 두 색의 센터 사이에 올 때까지 윗면을 돌리고, 앞 오른쪽에 두세요.</translation>
    </message>
    <message>
        <source>Put the four %1 corners in, so that the whole bottom layer matches.</source>
        <translation>%1 코너 네 개를 넣어 아래층 전체를 맞추세요.</translation>
    </message>
    <message>
        <source>Otherwise: a %1 corner is at the bottom, but wrong.</source>
        <translation>아니면: %1 코너가 아래에 있지만 잘못 놓였어요.</translation>
    </message>
    <message>
        <source>Hold it at the front right. Afterwards, look again.</source>
        <translation>앞 오른쪽에 오게 잡으세요. 그런 다음 다시 살펴보세요.</translation>
    </message>
    <message>
        <source>Turn only the top until the next corner is at the front right.</source>
        <translation>다음 코너가 앞 오른쪽에 올 때까지 윗면만 돌리세요.</translation>
    </message>
    <message>
        <source>Keep your hold. Afterwards, look again.</source>
        <translation>잡은 그대로 하세요. 그런 다음 다시 살펴보세요.</translation>
    </message>
    <message>
        <source>Build the %1 layer at the bottom, from left to right. The next corner is always the one with %1 and the front colour of the bottom left one.</source>
        <translation>아래에 %1 층을 왼쪽에서 오른쪽으로 만드세요. 다음 코너는 언제나 %1과 왼쪽 아래 코너의 앞면 색을 함께 가진 코너예요.</translation>
    </message>
    <message>
        <source>Pick any %1 corner to start from.</source>
        <translation>시작할 %1 코너를 아무거나 고르세요.</translation>
    </message>
    <message>
        <source>Hold it at the bottom front left, with %1 facing down.</source>
        <translation>%1이 아래를 향하도록 앞 왼쪽 아래에 두세요.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>다음으로</translation>
    </message>
    <message>
        <source>The two front corners at the bottom match.</source>
        <translation>아래층 앞쪽의 두 코너가 서로 맞아요.</translation>
    </message>
    <message>
        <source>Turn the whole cube to the left, to bring the next place to the front.</source>
        <translation>큐브 전체를 왼쪽으로 돌려 다음 자리를 앞으로 가져오세요.</translation>
    </message>
    <message>
        <source>The next corner is in its place, but twisted.</source>
        <translation>다음 코너가 제자리에 있지만 돌아가 있어요.</translation>
    </message>
    <message>
        <source>The next corner is at the bottom back right.</source>
        <translation>다음 코너가 뒤 오른쪽 아래에 있어요.</translation>
    </message>
    <message>
        <source>The next corner is at the bottom back left.</source>
        <translation>다음 코너가 뒤 왼쪽 아래에 있어요.</translation>
    </message>
    <message>
        <source>Turn the top until its side colour meets its centre, and hold them in front.</source>
        <translation>옆면 색이 제 센터와 만날 때까지 윗면을 돌리고, 앞에 오게 잡으세요.</translation>
    </message>
    <message>
        <source>Put the four edges that have no %2 into the middle layer.</source>
        <translation>%2이 없는 엣지 네 개를 가운데 층에 넣으세요.</translation>
    </message>
    <message>
        <source>Edge to the right</source>
        <translation>엣지를 오른쪽으로</translation>
    </message>
    <message>
        <source>A top edge has no %2, and its top colour belongs on the right.</source>
        <translation>위 엣지에 %2이 없고, 위쪽 색이 오른쪽 면의 색이에요.</translation>
    </message>
    <message>
        <source>Edge to the left</source>
        <translation>엣지를 왼쪽으로</translation>
    </message>
    <message>
        <source>A top edge has no %2, and its top colour belongs on the left.</source>
        <translation>위 엣지에 %2이 없고, 위쪽 색이 왼쪽 면의 색이에요.</translation>
    </message>
    <message>
        <source>Otherwise: an edge without %2 is in the middle, but wrong.</source>
        <translation>아니면: %2이 없는 엣지가 가운데 층에 있지만 잘못 놓였어요.</translation>
    </message>
    <message>
        <source>Edge flip</source>
        <translation>엣지 뒤집기</translation>
    </message>
</context>
<context>
    <name>Scan</name>
    <message>
        <source>The grid finder cannot be loaded: %1</source>
        <translation>격자 인식기를 불러올 수 없습니다: %1</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>S&amp;hare</source>
        <translation>공유(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Web Page That Anyone Can Play…</source>
        <translation>누구나 해 볼 수 있는 웹 페이지(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Film…</source>
        <translation>영상(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Diagram…</source>
        <translation>도해(&amp;D)…</translation>
    </message>
    <message>
        <source>S&amp;crambled</source>
        <translation>섞인 상태(&amp;C)</translation>
    </message>
    <message>
        <source>So&amp;lved</source>
        <translation>맞춰진 상태(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;As it is now</source>
        <translation>지금 상태(&amp;A)</translation>
    </message>
    <message>
        <source>It starts:</source>
        <translation>시작 상태:</translation>
    </message>
    <message>
        <source>Share as a Web Page</source>
        <translation>웹 페이지로 공유</translation>
    </message>
    <message>
        <source>One file to send by mail or chat. It opens in any browser, on a phone too, and needs no internet.</source>
        <translation>메일이나 채팅으로 보낼 파일 하나입니다. 휴대전화를 포함해 어느 브라우저에서나 열리고 인터넷이 필요 없습니다.</translation>
    </message>
    <message>
        <source>Appears when the puzzle is solved</source>
        <translation>퍼즐을 맞추면 나타납니다</translation>
    </message>
    <message>
        <source>&amp;Message:</source>
        <translation>메시지(&amp;M):</translation>
    </message>
    <message>
        <source>Show the car&amp;d</source>
        <translation>카드 표시(&amp;D)</translation>
    </message>
    <message>
        <source>Design &gt; Card adds a greeting, and whom it is to and from.</source>
        <translation>디자인 &gt; 카드에서 인사말과 받는 사람, 보내는 사람을 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Open the page when it is saved</source>
        <translation>저장한 뒤 페이지 열기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save Page…</source>
        <translation>페이지 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>웹 페이지</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>복사하는 중…</translation>
    </message>
    <message>
        <source>Copied the view as an image.</source>
        <translation>보기를 이미지로 복사했습니다.</translation>
    </message>
    <message>
        <source>Copy &amp;Image</source>
        <translation>이미지 복사(&amp;I)</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>Looking for a shorter solution</source>
        <translation>더 짧은 해법을 찾는 중</translation>
    </message>
    <message>
        <source>Loading the solver’s tables</source>
        <translation>솔버의 테이블을 불러오는 중</translation>
    </message>
    <message numerus="yes">
        <source>Nothing in %n move(s); searching %1</source>
        <translation>
            <numerusform>%n수 해법은 없음. %1수 탐색 중</numerusform>
        </translation>
    </message>
    <message>
        <source>The search was stopped before it found a solution.</source>
        <translation>해법을 찾기 전에 탐색을 멈췄습니다.</translation>
    </message>
    <message numerus="yes">
        <source>No solution of at most %n move(s) was found.</source>
        <translation>
            <numerusform>%n수 이하의 해법을 찾지 못했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Building the solver’s tables</source>
        <translation>솔버의 테이블을 만드는 중</translation>
    </message>
    <message>
        <source>Looking for a solution</source>
        <translation>해법을 찾는 중</translation>
    </message>
    <message>
        <source>All pieces at once</source>
        <translation>모든 조각을 한꺼번에</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>센터</translation>
    </message>
    <message>
        <source>Sort the other centres</source>
        <translation>나머지 센터 분류</translation>
    </message>
    <message>
        <source>Orient the edges</source>
        <translation>엣지 방향 맞추기</translation>
    </message>
    <message>
        <source>Pair four edges</source>
        <translation>엣지 네 개 페어링</translation>
    </message>
    <message>
        <source>Solve it like a 3×3×3</source>
        <translation>3×3×3처럼 맞추기</translation>
    </message>
    <message>
        <source>Gather two opposite colours</source>
        <translation>마주 보는 두 색 모으기</translation>
    </message>
    <message>
        <source>Finish centres and edges</source>
        <translation>센터와 엣지 완성</translation>
    </message>
    <message>
        <source>The time ran out before a solution was found.</source>
        <translation>풀이를 찾기 전에 시간이 다 되었습니다.</translation>
    </message>
    <message>
        <source>The network is for the %1, and this cube is a %2.</source>
        <translation>이 신경망은 %1용인데 이 큐브는 %2입니다.</translation>
    </message>
    <message>
        <source>The network has not learned to turn the pictures on the centres upright.</source>
        <translation>이 신경망은 센터의 그림을 바로 세우는 법을 배우지 않았습니다.</translation>
    </message>
    <message>
        <source>The network could not solve this cube.</source>
        <translation>신경망이 이 큐브를 풀지 못했습니다.</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>십자가</translation>
    </message>
    <message>
        <source>First layer (one face)</source>
        <translation>1층(한 면)</translation>
    </message>
    <message>
        <source>Middle edges</source>
        <translation>2층 엣지</translation>
    </message>
    <message>
        <source>Top cross</source>
        <translation>윗면 십자가</translation>
    </message>
    <message>
        <source>Top edges</source>
        <translation>3층 엣지</translation>
    </message>
    <message>
        <source>Top corners: place</source>
        <translation>3층 코너: 위치</translation>
    </message>
    <message>
        <source>Top corners: twist</source>
        <translation>3층 코너: 방향</translation>
    </message>
    <message>
        <source>Picture centres</source>
        <translation>그림 센터</translation>
    </message>
    <message>
        <source>The “%1” method does not solve the %2.</source>
        <translation>“%1” 해법으로는 %2을(를) 풀 수 없습니다.</translation>
    </message>
    <message>
        <source>The moves that were found do not solve this puzzle. This is a fault in Cubewright.</source>
        <translation>찾은 회전으로는 이 퍼즐이 맞춰지지 않습니다. Cubewright의 오류입니다.</translation>
    </message>
    <message>
        <source>These moves can never reach that goal.</source>
        <translation>이 회전으로는 그 목표에 결코 도달할 수 없습니다.</translation>
    </message>
    <message>
        <source>Algorithms can be found for cubes of up to %1 layers.</source>
        <translation>공식은 %1층 큐브까지만 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>데이지</translation>
    </message>
    <message>
        <source>Pair the edges</source>
        <translation>엣지 페어링</translation>
    </message>
    <message>
        <source>Parity: a flipped edge</source>
        <translation>패리티: 뒤집힌 엣지</translation>
    </message>
    <message>
        <source>Parity: two swapped pieces</source>
        <translation>패리티: 맞바뀐 두 조각</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>팁</translation>
    </message>
    <message>
        <source>Bottom edges</source>
        <translation>아래 엣지</translation>
    </message>
    <message>
        <source>F2L pair</source>
        <translation>F2L 페어</translation>
    </message>
    <message>
        <source>OLL</source>
        <translation>OLL</translation>
    </message>
    <message>
        <source>PLL</source>
        <translation>PLL</translation>
    </message>
    <message>
        <source>First block</source>
        <translation>첫 번째 블록</translation>
    </message>
    <message>
        <source>Second block</source>
        <translation>두 번째 블록</translation>
    </message>
    <message>
        <source>CMLL</source>
        <translation>CMLL</translation>
    </message>
    <message>
        <source>Last six edges</source>
        <translation>마지막 여섯 엣지</translation>
    </message>
    <message>
        <source>Build blocks</source>
        <translation>블록 만들기</translation>
    </message>
    <message>
        <source>The last two faces</source>
        <translation>마지막 두 면</translation>
    </message>
    <message>
        <source>The middle of one face</source>
        <translation>한 면의 가운데</translation>
    </message>
    <message>
        <source>Three more middles, and triples</source>
        <translation>가운데 셋 더, 그리고 트리플</translation>
    </message>
    <message>
        <source>Finish with four faces</source>
        <translation>네 면으로 마무리</translation>
    </message>
    <message>
        <source>Inner centres and edges</source>
        <translation>안쪽 센터와 엣지</translation>
    </message>
    <message>
        <source>Centres and edges</source>
        <translation>센터와 엣지</translation>
    </message>
</context>
<context>
    <name>Square1Entry</name>
    <message>
        <source>white corner</source>
        <translation>흰색 코너</translation>
    </message>
    <message>
        <source>yellow corner</source>
        <translation>노란색 코너</translation>
    </message>
    <message>
        <source>white edge</source>
        <translation>흰색 엣지</translation>
    </message>
    <message>
        <source>yellow edge</source>
        <translation>노란색 엣지</translation>
    </message>
    <message>
        <source>Hold it with the middle layer’s narrow green sticker at the front left, and orange on its left. Each layer has twelve wedges: a narrow edge piece fills one, and a wide corner two. Paint the top and bottom of each wedge as a corner or an edge, and then its side. In the middle layer, paint the colour to the right of the cut at the front.</source>
        <translation>가운데 층의 좁은 초록색 스티커가 앞 왼쪽에, 그 왼쪽에 주황색이 오게 잡으세요. 각 층은 부채꼴 열두 칸입니다. 좁은 엣지는 한 칸, 넓은 코너는 두 칸을 차지합니다. 각 칸의 윗면과 아랫면을 코너나 엣지로 칠한 다음 옆면을 칠하세요. 가운데 층은 앞쪽 절단선 오른쪽의 색을 칠하세요.</translation>
    </message>
    <message>
        <source>The middle layer cannot look like this. Hold it with its narrow green sticker at the front left, and orange on its left.</source>
        <translation>가운데 층은 이런 모습일 수 없습니다. 좁은 초록색 스티커가 앞 왼쪽에, 그 왼쪽에 주황색이 오게 잡으세요.</translation>
    </message>
</context>
<context>
    <name>StageHints</name>
    <message>
        <source>Hint for a Speed&amp;cuber</source>
        <translation>스피드큐빙 힌트(&amp;C)</translation>
    </message>
    <message>
        <source>Best &amp;Cross</source>
        <translation>최선의 크로스(&amp;C)</translation>
    </message>
    <message>
        <source>Best &amp;X-Cross</source>
        <translation>최선의 X크로스(&amp;X)</translation>
    </message>
    <message>
        <source>Best Next &amp;Pair</source>
        <translation>최선의 다음 페어(&amp;P)</translation>
    </message>
    <message>
        <source>That is done already.</source>
        <translation>이미 되어 있습니다.</translation>
    </message>
    <message>
        <source>All four pairs are solved.</source>
        <translation>네 페어가 모두 맞춰졌습니다.</translation>
    </message>
    <message>
        <source>A pair needs a cross first.</source>
        <translation>먼저 크로스가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>StateMessages</name>
    <message>
        <source>Character %1, “%2”, is not a sticker’s letter. Use URFDLB or the colour initials WRGYOB.</source>
        <translation>%1번째 글자(“%2”)는 스티커 문자가 아닙니다. URFDLB 또는 색의 머리글자 WRGYOB를 쓰세요.</translation>
    </message>
    <message>
        <source>Character %1, “%2”, mixes two sets of letters. Use only URFDLB or only WRGYOB.</source>
        <translation>%1번째 글자(“%2”)에서 두 가지 문자 체계가 섞였습니다. URFDLB만 쓰거나 WRGYOB만 쓰세요.</translation>
    </message>
    <message>
        <source>The length is wrong: a %1 has %2 stickers, and this has %3.</source>
        <translation>길이가 맞지 않습니다. %1의 스티커는 %2개인데 여기에는 %3개가 있습니다.</translation>
    </message>
    <message>
        <source>Stickers still to paint: %1.</source>
        <translation>아직 칠하지 않은 스티커: %1.</translation>
    </message>
    <message>
        <source>The colour counts are wrong: there should be %1 stickers of each, but there are %2.</source>
        <translation>색의 개수가 맞지 않습니다. 색마다 %1개여야 하는데 %2입니다.</translation>
    </message>
    <message>
        <source>A corner has the same colour twice (%1).</source>
        <translation>같은 색이 두 번 들어간 코너가 있습니다(%1).</translation>
    </message>
    <message>
        <source>An edge has the same colour twice (%1).</source>
        <translation>같은 색이 두 번 들어간 엣지가 있습니다(%1).</translation>
    </message>
    <message>
        <source>A corner has colours that belong on opposite faces (%1).</source>
        <translation>서로 반대쪽 면의 색을 가진 코너가 있습니다(%1).</translation>
    </message>
    <message>
        <source>An edge has colours that belong on opposite faces (%1).</source>
        <translation>서로 반대쪽 면의 색을 가진 엣지가 있습니다(%1).</translation>
    </message>
    <message>
        <source>The %1 corner is a mirror image: its colours go round the wrong way.</source>
        <translation>%1 코너가 거울상입니다. 색의 순서가 반대입니다.</translation>
    </message>
    <message>
        <source>The %1 corner is there twice, so another is missing.</source>
        <translation>%1 코너가 두 개 있어서 다른 하나가 빠졌습니다.</translation>
    </message>
    <message>
        <source>The %1 edge piece is there twice, so another is missing.</source>
        <translation>%1 엣지가 두 개 있어서 다른 하나가 빠졌습니다.</translation>
    </message>
    <message>
        <source>A %1 edge piece (a wing) is flipped, which makes it a duplicate of its twin.</source>
        <translation>%1 엣지 조각(윙)이 뒤집혀서 짝 조각과 똑같아졌습니다.</translation>
    </message>
    <message>
        <source>The fixed centres are not arranged as the colours of the corners and edges require.</source>
        <translation>고정 센터의 배치가 코너와 엣지의 색에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Centres that can trade places come four to a colour, but one such set has %1.</source>
        <translation>서로 자리를 바꿀 수 있는 센터는 색마다 네 개인데, 한 묶음은 %1입니다.</translation>
    </message>
    <message>
        <source>A corner is twisted, and no turns can undo that.</source>
        <translation>코너 하나가 비틀려 있어 회전만으로는 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>An edge is flipped, and no turns can undo that.</source>
        <translation>엣지 하나가 뒤집혀 있어 회전만으로는 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Two edges or two corners are swapped, or the centres are a quarter turn out. No turns can undo that parity.</source>
        <translation>엣지 두 개나 코너 두 개가 맞바뀌었거나 센터가 90° 어긋났습니다. 이 패리티는 회전만으로는 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 Stickers (face:row,column): %2.</source>
        <translation>%1 스티커(면:행,열): %2.</translation>
    </message>
    <message>
        <source>white</source>
        <translation>흰색</translation>
    </message>
    <message>
        <source>red</source>
        <translation>빨간색</translation>
    </message>
    <message>
        <source>green</source>
        <translation>초록색</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>노란색</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>주황색</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>파란색</translation>
    </message>
    <message>
        <source>top</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>front</source>
        <translation>앞쪽</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>아래쪽</translation>
    </message>
    <message>
        <source>left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>back</source>
        <translation>뒤쪽</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A number of stickers and their colour</extracomment>
        <translation>%2 %1개</translation>
    </message>
</context>
<context>
    <name>StateText</name>
    <message>
        <source>The faces were read in the order %1, which makes a possible cube.</source>
        <translation>가능한 큐브가 되도록 면을 %1 순서로 읽었습니다.</translation>
    </message>
    <message>
        <source>Character %1, “%2”, is not a sticker’s letter. Use %3.</source>
        <translation>%1번째 글자(“%2”)는 스티커 문자가 아닙니다. %3 중에서 쓰세요.</translation>
    </message>
    <message>
        <source>%1 Stickers (face:number): %2.</source>
        <translation>%1 스티커(면:번호): %2.</translation>
    </message>
    <message>
        <source>The length is wrong: a state of the %1 has %2 letters, and this has %3.</source>
        <translation>길이가 맞지 않습니다. %1의 상태는 %2글자인데 %3글자입니다.</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Click to turn %1</source>
        <translation>클릭하면 %1 회전</translation>
    </message>
    <message>
        <source>Drag a sticker to turn its layer. Drag the background to look around.</source>
        <translation>스티커를 끌면 그 층이 돌아갑니다. 배경을 끌면 둘러볼 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln수</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>완성</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>완성!</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 (만든 사람: %2)</translation>
    </message>
    <message>
        <source>Click a sticker. Drag the background to look around.</source>
        <translation>스티커를 클릭하세요. 배경을 끌면 둘러볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>StickerSheet</name>
    <message>
        <source>A sticker cannot be larger than its piece, which measures %L1 mm.</source>
        <translation>스티커는 조각(%L1mm)보다 클 수 없습니다.</translation>
    </message>
    <message>
        <source>A sticker is too large for this paper.</source>
        <translation>스티커가 이 용지에 비해 너무 큽니다.</translation>
    </message>
    <message>
        <source>%1 at %2 dpi</source>
        <translation>%1 %2dpi</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) will print below %1 dpi and may look blurred: %2.</source>
        <translation>
            <numerusform>이미지 %n개가 %1dpi 미만으로 인쇄되어 흐릿할 수 있습니다: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 mm · stickers %L3 mm · page %4 of %5</source>
        <translation>%1, %L2mm · 스티커 %L3mm · %4/%5쪽</translation>
    </message>
    <message>
        <source>This ruler must measure 100 mm. If it does not, print again at actual size, without fitting to the page.</source>
        <translation>이 자의 길이는 100mm여야 합니다. 그렇지 않으면 용지에 맞추지 말고 실제 크기로 다시 인쇄하세요.</translation>
    </message>
    <message>
        <source>The gap leaves nothing of a sticker.</source>
        <translation>간격이 너무 넓어 스티커가 남지 않습니다.</translation>
    </message>
    <message>
        <source>%1, %L2 mm · gaps %L3 mm · page %4 of %5</source>
        <translation>%1, %L2mm · 간격 %L3mm · %4/%5쪽</translation>
    </message>
    <message>
        <source>The map shows the puzzle unfolded. Its faces are printed below.

1. Check the ruler at the foot of the page.
2. Solve your puzzle, and find its faces on the map.
3. Cut along the thin lines.
4. Put each sticker where it lies on its face, the same way up. Letters at the edge of a face name the face beyond that edge.</source>
        <translation>안내도는 퍼즐의 전개도입니다. 각 면은 아래에 인쇄되어 있습니다.

1. 쪽 아래의 자를 확인하세요.
2. 퍼즐을 맞추고 안내도에서 각 면을 찾으세요.
3. 가는 선을 따라 자르세요.
4. 스티커를 면에 놓인 위치와 방향 그대로 붙이세요. 면 가장자리의 글자는 그 너머의 면을 뜻합니다.</translation>
    </message>
    <message>
        <source>Every face is plain, so skipping those leaves no stickers to print.</source>
        <translation>모든 면이 단색이어서 건너뛰면 인쇄할 스티커가 없습니다.</translation>
    </message>
</context>
<context>
    <name>TimerPanel</name>
    <message>
        <source>That solve does not count, because the timer was closed.</source>
        <translation>타이머를 닫았으므로 이번 기록은 무효입니다.</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>시작 (Space)</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Inspection. You may turn the whole puzzle.</source>
        <translation>미리 보기 시간입니다. 퍼즐 전체를 돌려 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The clock stops when the puzzle is solved.</source>
        <translation>퍼즐이 맞춰지면 시계가 멈춥니다.</translation>
    </message>
    <message>
        <source>Choose Virtual in the timer, or close it.</source>
        <translation>타이머에서 가상을 선택하거나 타이머를 닫으세요.</translation>
    </message>
    <message>
        <source>Your latest times could not be kept. Try again?</source>
        <translation>최근 기록을 저장하지 못했습니다. 다시 시도할까요?</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>실물</translation>
    </message>
    <message>
        <source>Time the puzzle in your hands</source>
        <translation>손에 든 퍼즐의 시간을 잽니다</translation>
    </message>
    <message>
        <source>Time the puzzle on the screen</source>
        <translation>화면 속 퍼즐의 시간을 잽니다</translation>
    </message>
    <message>
        <source>15 seconds to look, as in competitions</source>
        <translation>대회처럼 15초 동안 미리 봅니다</translation>
    </message>
    <message>
        <source>Abandoned.</source>
        <translation>중단했습니다.</translation>
    </message>
    <message>
        <source>Scrambling…</source>
        <translation>섞는 중…</translation>
    </message>
    <message>
        <source>There are no scrambles for this event.</source>
        <translation>이 종목에는 스크램블이 없습니다.</translation>
    </message>
    <message>
        <source>Start scrambles the puzzle. Your first turn starts the clock.</source>
        <translation>시작을 누르면 퍼즐이 섞입니다. 첫 회전에 시계가 시작됩니다.</translation>
    </message>
    <message>
        <source>This session is for another puzzle than the one that is open.</source>
        <translation>이 세션은 열려 있는 퍼즐과 다른 퍼즐의 것입니다.</translation>
    </message>
    <message>
        <source>This event has no virtual puzzle.</source>
        <translation>이 종목에는 가상 퍼즐이 없습니다.</translation>
    </message>
    <message>
        <source>Tap Space to inspect. Then hold it, and release it to start. Any key stops.</source>
        <translation>Space를 눌러 미리 보기를 시작하세요. 그다음 누르고 있다가 떼면 시작합니다. 아무 키나 누르면 멈춥니다.</translation>
    </message>
    <message>
        <source>Hold Space, and release it to start. Any key stops.</source>
        <translation>Space를 누르고 있다가 떼면 시작합니다. 아무 키나 누르면 멈춥니다.</translation>
    </message>
    <message>
        <source>Inspection. Hold Space, and release it to start.</source>
        <translation>미리 보기 시간입니다. Space를 누르고 있다가 떼면 시작합니다.</translation>
    </message>
    <message>
        <source>Any key stops the clock. Esc abandons the solve.</source>
        <translation>아무 키나 누르면 시계가 멈춥니다. Esc를 누르면 중단합니다.</translation>
    </message>
    <message>
        <source>That is not a time. Write it as 12.34, 1:02.5, 12.34+2 or DNF.</source>
        <translation>시간이 아닙니다. 12.34, 1:02.5, 12.34+2 또는 DNF처럼 입력하세요.</translation>
    </message>
    <message>
        <source>Your best so far: %1</source>
        <translation>개인 최고 기록: %1</translation>
    </message>
    <message>
        <source>That scramble is in a notation that cannot be read.</source>
        <translation>이 스크램블은 읽을 수 없는 표기법으로 되어 있습니다.</translation>
    </message>
    <message>
        <source>Virtual</source>
        <translation>가상</translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>타이머</translation>
    </message>
</context>
<context>
    <name>TimesCommand</name>
    <message>
        <source>List your timed solves, import another timer’s backup, or export them for csTimer or as CSV.</source>
        <translation>측정한 기록을 나열하거나, 다른 타이머의 백업을 가져오거나, csTimer용 또는 CSV로 내보냅니다.</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>OUT이 이미 있으면 바꿉니다.</translation>
    </message>
    <message>
        <source>Say “times list”, “times import FILE” or “times export OUT”.</source>
        <translation>“times list”, “times import FILE” 또는 “times export OUT”을 사용하세요.</translation>
    </message>
</context>
<context>
    <name>Trainer</name>
    <message>
        <source>Set of cases</source>
        <translation>케이스 묶음</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>바꾸기…</translation>
    </message>
    <message>
        <source>Drill with My Cube</source>
        <translation>내 큐브로 연습</translation>
    </message>
    <message>
        <source>Drill on Screen</source>
        <translation>화면에서 연습</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Click a case to pick it or to drop it.</source>
        <translation>케이스를 눌러 고르거나 뺍니다.</translation>
    </message>
    <message>
        <source>Your algorithm, or nothing for the usual one:</source>
        <translation>내 공식(비우면 기본 공식):</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>트레이너</translation>
    </message>
</context>
<context>
    <name>Turning</name>
    <message>
        <source>Top face</source>
        <translation>윗면</translation>
    </message>
    <message>
        <source>Right face</source>
        <translation>오른쪽 면</translation>
    </message>
    <message>
        <source>Front face</source>
        <translation>앞면</translation>
    </message>
    <message>
        <source>Bottom face</source>
        <translation>아랫면</translation>
    </message>
    <message>
        <source>Left face</source>
        <translation>왼쪽 면</translation>
    </message>
    <message>
        <source>Back face</source>
        <translation>뒷면</translation>
    </message>
    <message>
        <source>Between left and right</source>
        <translation>왼쪽과 오른쪽 사이</translation>
    </message>
    <message>
        <source>Between top and bottom</source>
        <translation>위와 아래 사이</translation>
    </message>
    <message>
        <source>Between front and back</source>
        <translation>앞과 뒤 사이</translation>
    </message>
    <message>
        <source>Top two layers</source>
        <translation>위 두 층</translation>
    </message>
    <message>
        <source>Right two layers</source>
        <translation>오른쪽 두 층</translation>
    </message>
    <message>
        <source>Front two layers</source>
        <translation>앞 두 층</translation>
    </message>
    <message>
        <source>Bottom two layers</source>
        <translation>아래 두 층</translation>
    </message>
    <message>
        <source>Left two layers</source>
        <translation>왼쪽 두 층</translation>
    </message>
    <message>
        <source>Back two layers</source>
        <translation>뒤 두 층</translation>
    </message>
    <message>
        <source>With the right face</source>
        <translation>오른쪽 면 방향으로</translation>
    </message>
    <message>
        <source>With the top face</source>
        <translation>윗면 방향으로</translation>
    </message>
    <message>
        <source>With the front face</source>
        <translation>앞면 방향으로</translation>
    </message>
    <message>
        <source>&amp;Scramble</source>
        <translation>섞기(&amp;S)</translation>
    </message>
    <message>
        <source>R&amp;eset</source>
        <translation>초기화(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Middle Layer</source>
        <translation>가운데 층(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Wide Turns</source>
        <translation>두 층 회전(&amp;W)</translation>
    </message>
    <message>
        <source>Right twist</source>
        <translation>오른손 트위스트</translation>
    </message>
    <message>
        <source>Left twist</source>
        <translation>왼손 트위스트</translation>
    </message>
    <message>
        <source>csTimer &amp;Keys</source>
        <translation>csTimer 키 배열(&amp;K)</translation>
    </message>
    <message>
        <source>%1, the other way</source>
        <translation>%1, 반대로</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Scrambling…</source>
        <translation>섞는 중…</translation>
    </message>
    <message>
        <source>&amp;Tips</source>
        <translation>꼭지(&amp;T)</translation>
    </message>
    <message>
        <source>Whole &amp;Puzzle</source>
        <translation>퍼즐 전체(&amp;P)</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>%1 돌리기</translation>
    </message>
    <message>
        <source>Nothing was turned, because a “%1” among those moves would be blocked.</source>
        <translation>그중 “%1” 하나가 막히므로 아무것도 돌리지 않았습니다.</translation>
    </message>
    <message>
        <source>“%1” is blocked: a ringed piece lies across the cut.</source>
        <translation>“%1”이(가) 막혔습니다. 테두리가 표시된 조각이 절단면에 걸쳐 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Depth of the Hands</source>
        <translation>손의 깊이(&amp;D)</translation>
    </message>
    <message>
        <source>Left Hand Out</source>
        <translation>왼손 바깥쪽으로</translation>
    </message>
    <message>
        <source>Left Hand In</source>
        <translation>왼손 안쪽으로</translation>
    </message>
    <message>
        <source>Right Hand In</source>
        <translation>오른손 안쪽으로</translation>
    </message>
    <message>
        <source>Right Hand Out</source>
        <translation>오른손 바깥쪽으로</translation>
    </message>
    <message>
        <source>Layers that the keys turn: %1 on the left, %2 on the right.</source>
        <translation>키가 돌리는 층 수: 왼쪽 %1, 오른쪽 %2.</translation>
    </message>
    <message>
        <source>A block down to layer %1: now press a face’s key.</source>
        <translation>%1번째 층까지: 이제 면의 키를 누르세요.</translation>
    </message>
    <message>
        <source>Layer %1: now press a face’s key.</source>
        <translation>%1번째 층: 이제 면의 키를 누르세요.</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>No real cube has all of the stickers painted so far.</source>
        <translation>지금까지 칠한 스티커를 모두 가진 큐브는 있을 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>VideoSource</name>
    <message>
        <source>no picture comes from it</source>
        <translation>영상이 나오지 않습니다</translation>
    </message>
    <message>
        <source>it is damaged, or in no known video format</source>
        <translation>손상되었거나 알 수 없는 동영상 형식입니다</translation>
    </message>
    <message>
        <source>Cannot read the video “%1”: %2.</source>
        <translation>동영상 “%1”을(를) 읽을 수 없습니다: %2.</translation>
    </message>
</context>
<context>
    <name>Viewing</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>Hidden &amp;Faces</source>
        <translation>가려진 면(&amp;F)</translation>
    </message>
    <message>
        <source>Face &amp;Letters</source>
        <translation>면 기호(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>원근법(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Auto-Spin</source>
        <translation>자동 회전(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>와이어프레임(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>끄기(&amp;O)</translation>
    </message>
    <message>
        <source>Outer &amp;Cube</source>
        <translation>바깥 정육면체(&amp;C)</translation>
    </message>
    <message>
        <source>Every &amp;Piece</source>
        <translation>모든 조각(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>잔상(&amp;T)</translation>
    </message>
    <message>
        <source>Turn &amp;Speed</source>
        <translation>회전 속도(&amp;S)</translation>
    </message>
    <message>
        <source>Very Slow</source>
        <translation>매우 느리게</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>즉시</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>시스템 설정(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>전체 화면(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Home View</source>
        <translation>기본 시점(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;View</source>
        <translation>시점 뒤집기(&amp;V)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>en</source>
        <comment>The code of this language, for HTML</comment>
        <translation>ko</translation>
    </message>
    <message>
        <source>Drag a layer to turn it. Drag beside the puzzle to look around.</source>
        <translation>층을 끌면 돌아갑니다. 퍼즐 옆을 끌면 둘러볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Mix it up</source>
        <translation>섞기</translation>
    </message>
    <message>
        <source>Solve it for me</source>
        <translation>대신 맞춰 주세요</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>완성!</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Pieces are in the way of that turn.</source>
        <translation>조각에 막혀 돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>To turn the puzzle, open this file in a web browser.</source>
        <translation>퍼즐을 돌리려면 이 파일을 웹 브라우저에서 여세요.</translation>
    </message>
    <message>
        <source>A web page takes cubes of up to %1 layers, and this is a %2.</source>
        <translation>웹 페이지는 %1층까지의 큐브만 담을 수 있는데, 이것은 %2입니다.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Where would you like to begin?</source>
        <translation>무엇부터 해 볼까요?</translation>
    </message>
    <message>
        <source>Just Play</source>
        <translation>그냥 놀기</translation>
    </message>
    <message>
        <source>Solve My Cube</source>
        <translation>내 큐브 맞추기</translation>
    </message>
    <message>
        <source>Learn to Solve</source>
        <translation>맞추는 법 배우기</translation>
    </message>
    <message>
        <source>Make a Photo Cube</source>
        <translation>사진 큐브 만들기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Tip the whole cube over, so that the back comes to the front.</source>
        <translation>뒷면이 앞으로 오도록 큐브 전체를 위아래로 뒤집으세요.</translation>
    </message>
    <message>
        <source>Turn the whole cube round, so that the back comes to the front.</source>
        <translation>뒷면이 앞으로 오도록 큐브 전체를 옆으로 돌리세요.</translation>
    </message>
    <message>
        <source>Roll the whole cube over, keeping the front towards you.</source>
        <translation>앞면은 그대로 둔 채 큐브 전체를 반 바퀴 굴리세요.</translation>
    </message>
    <message>
        <source>Give %1 a half turn.</source>
        <translation>%1을(를) 반 바퀴 돌리세요.</translation>
    </message>
    <message>
        <source>Turn %1 away from you: the front goes up.</source>
        <translation>%1을(를) 바깥쪽으로 돌리세요. 앞쪽이 위로 갑니다.</translation>
    </message>
    <message>
        <source>Turn %1 towards you: the front goes down.</source>
        <translation>%1을(를) 몸 쪽으로 돌리세요. 앞쪽이 아래로 갑니다.</translation>
    </message>
    <message>
        <source>Turn %1 so that the front goes left.</source>
        <translation>앞쪽이 왼쪽으로 가도록 %1을(를) 돌리세요.</translation>
    </message>
    <message>
        <source>Turn %1 so that the front goes right.</source>
        <translation>앞쪽이 오른쪽으로 가도록 %1을(를) 돌리세요.</translation>
    </message>
    <message>
        <source>Turn %1 so that the top goes right.</source>
        <translation>위쪽이 오른쪽으로 가도록 %1을(를) 돌리세요.</translation>
    </message>
    <message>
        <source>Turn %1 so that the top goes left.</source>
        <translation>위쪽이 왼쪽으로 가도록 %1을(를) 돌리세요.</translation>
    </message>
    <message>
        <source>Hold the cube with the %1 centre on top and the %2 centre towards you.</source>
        <translation>%1 센터가 위, %2 센터가 앞을 향하게 큐브를 잡으세요.</translation>
    </message>
    <message>
        <source>Hold the cube so that its top front right corner has %1 on top, %2 towards you and %3 on the right.</source>
        <translation>위 앞 오른쪽 코너의 %1이 위, %2이 앞, %3이 오른쪽을 향하게 큐브를 잡으세요.</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>짧은 해법</translation>
    </message>
    <message>
        <source>Shortest possible</source>
        <translation>최단 해법</translation>
    </message>
    <message>
        <source>Beginner’s method</source>
        <translation>초보자 해법</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>학습한 신경망</translation>
    </message>
    <message>
        <source>the whole cube</source>
        <translation>큐브 전체</translation>
    </message>
    <message>
        <source>the %1 face</source>
        <translation>%1 면</translation>
    </message>
    <message numerus="yes">
        <source>the %1 %n layer(s) together</source>
        <translation>
            <numerusform>%1 %n개 층</numerusform>
        </translation>
    </message>
    <message>
        <source>layers %1 to %2 from the %3</source>
        <translation>%3에서 %1~%2번째 층</translation>
    </message>
    <message>
        <source>the middle layer between %1 and %2</source>
        <translation>%1과 %2 사이의 가운데 층</translation>
    </message>
    <message>
        <source>only layer %1 from the %2</source>
        <translation>%2에서 %1번째 층 하나</translation>
    </message>
    <message>
        <source>Turn %1 %2 clockwise, as you face it.</source>
        <translation>정면에서 볼 때 %1을(를) 시계 방향으로 %2 돌리세요.</translation>
    </message>
    <message>
        <source>Turn %1 %2 anticlockwise, as you face it.</source>
        <translation>정면에서 볼 때 %1을(를) 반시계 방향으로 %2 돌리세요.</translation>
    </message>
    <message>
        <source>one step</source>
        <translation>한 칸</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1칸</translation>
    </message>
    <message>
        <source>Hold the puzzle as it is shown.</source>
        <translation>퍼즐을 보이는 대로 잡으세요.</translation>
    </message>
    <message>
        <source>%1 on the %2 face</source>
        <translation>%2 면은 %1</translation>
    </message>
    <message>
        <source>Hold the puzzle so that its %1 piece has %2.</source>
        <translation>%1 조각이 다음과 같도록 잡으세요: %2.</translation>
    </message>
    <message>
        <source>CFOP</source>
        <translation>CFOP</translation>
    </message>
    <message>
        <source>Roux</source>
        <translation>Roux</translation>
    </message>
    <message>
        <source>the whole puzzle about its %1</source>
        <translation>퍼즐 전체(%1 기준)</translation>
    </message>
    <message>
        <source>only the %1 tip</source>
        <translation>%1 꼭짓점만</translation>
    </message>
    <message>
        <source>the %1 half</source>
        <translation>%1 절반</translation>
    </message>
    <message>
        <source>the %1 edge</source>
        <translation>%1 모서리</translation>
    </message>
    <message>
        <source>the %1 corner</source>
        <translation>%1 코너</translation>
    </message>
</context>
<context>
    <name>cubewright::AlgorithmLine</name>
    <message>
        <source>Moves to make</source>
        <translation>적용할 회전</translation>
    </message>
    <message>
        <source>Type or paste moves, such as %1</source>
        <translation>회전 기호를 입력하거나 붙여넣으세요. 예: %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>돌리기</translation>
    </message>
    <message>
        <source>This can be read in two ways. Which do you mean?</source>
        <translation>두 가지로 읽을 수 있습니다. 어느 쪽인가요?</translation>
    </message>
</context>
<context>
    <name>cubewright::Autosave</name>
    <message>
        <source>There is not enough memory to keep a recovery copy.</source>
        <translation>메모리가 부족해 복구용 사본을 보관할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>cubewright::CameraView</name>
    <message>
        <source>What the camera sees</source>
        <translation>카메라 화면</translation>
    </message>
    <message>
        <source>Blurred: hold it still</source>
        <translation>흐릿합니다: 가만히 들고 계세요</translation>
    </message>
    <message>
        <source>Partly hidden</source>
        <translation>일부가 가려졌습니다</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>Try the Camera</source>
        <translation>카메라 사용해 보기</translation>
    </message>
    <message>
        <source>Open Video…</source>
        <translation>동영상 열기…</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>동영상</translation>
    </message>
    <message>
        <source>A Video of the Cube</source>
        <translation>큐브 동영상</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>No camera was found. Plug one in, or film the cube with a phone and open the video.</source>
        <translation>카메라를 찾지 못했습니다. 카메라를 연결하거나, 휴대폰으로 큐브를 찍은 뒤 동영상을 여세요.</translation>
    </message>
    <message>
        <source>Looking for the cube…</source>
        <translation>큐브를 찾는 중…</translation>
    </message>
    <message>
        <source>The camera went off when the window was hidden.</source>
        <translation>창이 숨겨져서 카메라가 꺼졌습니다.</translation>
    </message>
</context>
<context>
    <name>cubewright::CaptionEditor</name>
    <message>
        <source>Caption</source>
        <translation>문구</translation>
    </message>
    <message>
        <source>Caption or letters</source>
        <translation>문구 또는 글자</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>표준</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>아래쪽</translation>
    </message>
    <message>
        <source>Font:</source>
        <translation>글꼴:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>색상:</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>크기:</translation>
    </message>
    <message>
        <source>Position:</source>
        <translation>위치:</translation>
    </message>
    <message>
        <source>A caption wraps, and keeps out of the gaps between stickers. Pick a whole face to write across it.</source>
        <translation>문구는 자동으로 줄이 바뀌고 스티커 사이의 틈을 피합니다. 면 전체를 고르면 면에 걸쳐 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>White</source>
        <translation>흰색</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>검은색</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>기타…</translation>
    </message>
    <message>
        <source>%1 (not installed)</source>
        <translation>%1(설치되지 않음)</translation>
    </message>
</context>
<context>
    <name>cubewright::CaseGrid</name>
    <message>
        <source>Cases</source>
        <translation>케이스</translation>
    </message>
    <message>
        <source>Tries: %L1. Missed: %L2.</source>
        <translation>시도 %L1회, 실패 %L2회.</translation>
    </message>
</context>
<context>
    <name>cubewright::Charts</name>
    <message>
        <source>Seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Solves, by seconds</source>
        <translation>초별 기록 수</translation>
    </message>
</context>
<context>
    <name>cubewright::Classroom</name>
    <message>
        <source>Leave the lesson first.</source>
        <translation>먼저 수업에서 나오세요.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>강좌</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>강좌(&amp;L)</translation>
    </message>
</context>
<context>
    <name>cubewright::ContentsPage</name>
    <message>
        <source>Cube to learn</source>
        <translation>배울 큐브</translation>
    </message>
    <message>
        <source>One-Page Guide…</source>
        <translation>한 장 안내서…</translation>
    </message>
    <message>
        <source>Solve Another</source>
        <translation>하나 더 맞추기</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Done without a hint</source>
        <translation>힌트 없이 완료</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
</context>
<context>
    <name>cubewright::CropEditor</name>
    <message>
        <source>Position of the image</source>
        <translation>이미지의 위치</translation>
    </message>
    <message>
        <source>Drag to move the image. The wheel zooms.</source>
        <translation>끌어서 이미지를 옮기고 휠로 확대하거나 축소합니다.</translation>
    </message>
</context>
<context>
    <name>cubewright::CubeEditor</name>
    <message>
        <source>Pieces along an edge:</source>
        <translation>한 모서리의 조각 수:</translation>
    </message>
</context>
<context>
    <name>cubewright::CuboidEditor</name>
    <message>
        <source>Left to right:</source>
        <translation>왼쪽에서 오른쪽:</translation>
    </message>
    <message>
        <source>Front to back:</source>
        <translation>앞에서 뒤:</translation>
    </message>
    <message>
        <source>Top to bottom:</source>
        <translation>위에서 아래:</translation>
    </message>
</context>
<context>
    <name>cubewright::CutEditor</name>
    <message>
        <source>Tetrahedron</source>
        <translation>정사면체</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>정육면체</translation>
    </message>
    <message>
        <source>Octahedron</source>
        <translation>정팔면체</translation>
    </message>
    <message>
        <source>Dodecahedron</source>
        <translation>정십이면체</translation>
    </message>
    <message>
        <source>Icosahedron</source>
        <translation>정이십면체</translation>
    </message>
    <message>
        <source>Add a Cut</source>
        <translation>절단 추가</translation>
    </message>
    <message>
        <source>Solid:</source>
        <translation>입체:</translation>
    </message>
    <message>
        <source>Description:</source>
        <translation>설명:</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>면</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>꼭짓점</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>모서리</translation>
    </message>
    <message>
        <source>What the cut runs across</source>
        <translation>절단이 향하는 곳</translation>
    </message>
    <message>
        <source>Distance of the cut from the centre</source>
        <translation>중심에서 절단까지의 거리</translation>
    </message>
    <message>
        <source>Remove this cut</source>
        <translation>이 절단 지우기</translation>
    </message>
</context>
<context>
    <name>cubewright::Draft</name>
    <message>
        <source>paint</source>
        <translation>칠하기</translation>
    </message>
    <message>
        <source>replace the colours</source>
        <translation>색 교체</translation>
    </message>
</context>
<context>
    <name>cubewright::DrillView</name>
    <message>
        <source>Show the Algorithm</source>
        <translation>공식 보기</translation>
    </message>
    <message>
        <source>Missed It</source>
        <translation>놓쳤어요</translation>
    </message>
    <message>
        <source>The case then counts as missed</source>
        <translation>이 케이스는 실패로 기록됩니다</translation>
    </message>
    <message>
        <source>Back to the Cases</source>
        <translation>케이스로 돌아가기</translation>
    </message>
    <message>
        <source>Scramble a solved cube, holding it with the colour of your cross below. Hold Space, let go, solve the case, and press any key.</source>
        <translation>크로스 색을 아래로 잡고 맞춰진 큐브를 섞으세요. 스페이스를 눌렀다 떼고, 케이스를 푼 뒤 아무 키나 누르세요.</translation>
    </message>
    <message>
        <source>Solve the case on the cube. The next one comes by itself.</source>
        <translation>큐브에서 케이스를 푸세요. 다음 케이스는 저절로 나옵니다.</translation>
    </message>
    <message>
        <source>That was %1, in %2.</source>
        <translation>방금은 %1, 기록은 %2입니다.</translation>
    </message>
    <message>
        <source>That was %1. It will come again soon.</source>
        <translation>방금은 %1입니다. 곧 다시 나옵니다.</translation>
    </message>
    <message>
        <source>Stop the drill first.</source>
        <translation>먼저 연습을 멈추세요.</translation>
    </message>
</context>
<context>
    <name>cubewright::EntryPanel</name>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>From Photos…</source>
        <translation>사진에서…</translation>
    </message>
    <message>
        <source>Start From</source>
        <translation>시작 상태</translation>
    </message>
    <message>
        <source>Pasted &amp;Text</source>
        <translation>붙여넣은 텍스트(&amp;T)</translation>
    </message>
    <message>
        <source>The pasted text is not a cube’s state.</source>
        <translation>붙여넣은 텍스트는 큐브의 상태가 아닙니다.</translation>
    </message>
    <message>
        <source>Use This Puzzle</source>
        <translation>이 퍼즐 사용</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>정육면체</translation>
    </message>
    <message>
        <source>A &amp;Blank Puzzle</source>
        <translation>빈 퍼즐(&amp;B)</translation>
    </message>
    <message>
        <source>A &amp;Solved Puzzle</source>
        <translation>맞춰진 퍼즐(&amp;S)</translation>
    </message>
    <message>
        <source>The &amp;Puzzle That Is Open</source>
        <translation>현재 퍼즐(&amp;P)</translation>
    </message>
    <message>
        <source>Use Camera</source>
        <translation>카메라 사용</translation>
    </message>
</context>
<context>
    <name>cubewright::FaceAtlas</name>
    <message>
        <source>There is not enough memory to draw the pictures.</source>
        <translation>메모리가 부족해 그림을 그릴 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>cubewright::FieldView</name>
    <message>
        <source>Mine</source>
        <translation>광산</translation>
    </message>
    <message>
        <source>Down, Space or a click fires the claw.</source>
        <translation>아래쪽 화살표, Space 또는 클릭으로 집게를 쏩니다.</translation>
    </message>
</context>
<context>
    <name>cubewright::FileActions</name>
    <message>
        <source>Opening…</source>
        <translation>여는 중…</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>새로 만들기(&amp;N)…</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>새 %1</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Cubewright puzzles</source>
        <translation>Cubewright 퍼즐</translation>
    </message>
    <message>
        <source>Open Puzzle</source>
        <translation>퍼즐 열기</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Save Puzzle</source>
        <translation>퍼즐 저장</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장하는 중…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>“%1”의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Reopen &amp;Last Practice</source>
        <translation>지난 연습 다시 열기(&amp;L)</translation>
    </message>
    <message>
        <source>The last untitled puzzle that you only turned</source>
        <translation>돌리기만 했던 마지막 제목 없는 퍼즐</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>“%1” 여는 중…</translation>
    </message>
    <message>
        <source>File &gt; Reopen Last Practice brings the last puzzle back.</source>
        <translation>‘파일 &gt; 지난 연습 다시 열기’로 이전 퍼즐을 되찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since this puzzle was opened or saved. It was last written on %2.

Replacing it loses those changes.</source>
        <translation>이 퍼즐을 열거나 저장한 뒤 디스크의 “%1”이(가) 바뀌었습니다. 마지막으로 쓴 때는 %2입니다.

덮어쓰면 그 변경 사항이 사라집니다.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
</context>
<context>
    <name>cubewright::FollowPanel</name>
    <message>
        <source>Net of the puzzle</source>
        <translation>퍼즐의 전개도</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>진행한 수</translation>
    </message>
    <message>
        <source>Space, or the right arrow key</source>
        <translation>스페이스 또는 오른쪽 화살표 키</translation>
    </message>
    <message>
        <source>The left arrow key</source>
        <translation>왼쪽 화살표 키</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>진행 속도</translation>
    </message>
    <message>
        <source>Wait for me</source>
        <translation>기다리기</translation>
    </message>
    <message>
        <source>A move every %1 s</source>
        <translation>%1초마다 한 수</translation>
    </message>
    <message>
        <source>Your cube should look like this.</source>
        <translation>큐브가 이런 모습이어야 합니다.</translation>
    </message>
    <message>
        <source>It Does</source>
        <translation>맞아요</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
</context>
<context>
    <name>cubewright::Gallery</name>
    <message>
        <source>New Puzzle</source>
        <translation>새 퍼즐</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Any Cube</source>
        <translation>원하는 큐브</translation>
    </message>
    <message>
        <source>Any Cuboid</source>
        <translation>원하는 직육면체</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>직접 만들기</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>만들기(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sticker(s)</source>
        <translation>
            <numerusform>스티커 %Ln장</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::GoalEditor</name>
    <message>
        <source>Your own</source>
        <translation>직접 지정</translation>
    </message>
    <message>
        <source>the piece</source>
        <translation>조각 전체</translation>
    </message>
    <message>
        <source>only its place</source>
        <translation>위치만</translation>
    </message>
    <message>
        <source>only its twist</source>
        <translation>방향만</translation>
    </message>
    <message>
        <source>Click a piece on the puzzle to ignore it, and again to make it count</source>
        <translation>퍼즐의 조각을 누르면 무시되고, 다시 누르면 되돌아옵니다</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>목표(&amp;G):</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>색상:</translation>
    </message>
    <message>
        <source>Slot:</source>
        <translation>슬롯:</translation>
    </message>
    <message>
        <source>A click ignores:</source>
        <translation>누르면 무시:</translation>
    </message>
    <message>
        <source>Nothing yet: click the pieces</source>
        <translation>아직 없음: 조각을 누르세요</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>cubewright::History</name>
    <message>
        <source>Go to &amp;Start</source>
        <translation>처음으로(&amp;S)</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>끝으로(&amp;E)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>기록(&amp;H)</translation>
    </message>
    <message>
        <source>Point in the history</source>
        <translation>기록의 위치</translation>
    </message>
    <message>
        <source>Pre&amp;vious Stage</source>
        <translation>이전 단계(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Stage</source>
        <translation>다음 단계(&amp;N)</translation>
    </message>
</context>
<context>
    <name>cubewright::HistoryModel</name>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Scramble: %1</source>
        <translation>스크램블: %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Enter a %1</source>
        <translation>%1 입력</translation>
    </message>
</context>
<context>
    <name>cubewright::HoldView</name>
    <message>
        <source>Hold the cube with the centres of these pictures on these sides:</source>
        <translation>이 그림들의 센터가 다음 면에 오도록 큐브를 잡으세요:</translation>
    </message>
    <message>
        <source>Find the piece that has these pictures. Hold it nearest to you, with them on these sides:</source>
        <translation>이 그림들이 있는 조각을 찾으세요. 그 조각을 가장 가까이 두고, 그림이 다음 면에 오게 잡으세요:</translation>
    </message>
</context>
<context>
    <name>cubewright::ImageTray</name>
    <message>
        <source>Image %1</source>
        <translation>이미지 %1</translation>
    </message>
    <message>
        <source>Put this image on the picked stickers</source>
        <translation>고른 스티커에 이 이미지 넣기</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>이미지</translation>
    </message>
</context>
<context>
    <name>cubewright::Job</name>
    <message>
        <source>There is not enough memory for that. Nothing was changed.</source>
        <translation>메모리가 부족합니다. 아무것도 바뀌지 않았습니다.</translation>
    </message>
    <message>
        <source>That could not be done: %1</source>
        <translation>처리하지 못했습니다: %1</translation>
    </message>
</context>
<context>
    <name>cubewright::LabPanel</name>
    <message>
        <source>Loss, by seconds</source>
        <translation>손실(초별)</translation>
    </message>
    <message>
        <source>Solved without search, by scramble length</source>
        <translation>탐색 없이 푼 비율(스크램블 길이별)</translation>
    </message>
    <message>
        <source>Progress of the training</source>
        <translation>훈련 진행률</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source> min</source>
        <translation>분</translation>
    </message>
    <message>
        <source>Cube:</source>
        <translation>큐브:</translation>
    </message>
    <message>
        <source>Train for:</source>
        <translation>훈련 시간:</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>불러오기…</translation>
    </message>
    <message>
        <source>Save the Network</source>
        <translation>신경망 저장</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>신경망</translation>
    </message>
    <message>
        <source>Load a Network</source>
        <translation>신경망 불러오기</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>훈련</translation>
    </message>
    <message>
        <source>This network knows nothing yet. It learns from the rules alone, by scrambling a solved cube.</source>
        <translation>이 신경망은 아직 아무것도 모릅니다. 맞춰진 큐브를 섞어 보며 규칙만으로 배웁니다.</translation>
    </message>
    <message>
        <source>It has studied %L1 positions.</source>
        <translation>지금까지 상태 %L1개를 공부했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Its scrambles are now %n move(s) long.</source>
        <translation>
            <numerusform>지금 스크램블의 길이는 %n수입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves to go</source>
        <translation>남은 수</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Save the network that you have trained?</source>
        <translation>학습시킨 신경망을 저장할까요?</translation>
    </message>
    <message>
        <source>Neural Network Lab</source>
        <translation>신경망 실험실</translation>
    </message>
    <message>
        <source>&amp;Neural Network Lab</source>
        <translation>신경망 실험실(&amp;N)</translation>
    </message>
    <message>
        <source>Scrambles that it solves, by seconds of training</source>
        <translation>푸는 스크램블의 비율(훈련 시간, 초)</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>완성</translation>
    </message>
    <message>
        <source>It is tested on fresh scrambles of every length, and may only make its favourite move. Higher is better.</source>
        <translation>모든 길이의 새 스크램블로 시험하며, 가장 좋다고 보는 수만 둘 수 있습니다. 높을수록 좋습니다.</translation>
    </message>
    <message>
        <source>By Length</source>
        <translation>길이별</translation>
    </message>
    <message>
        <source>It masters short scrambles first. Watch the bars spread to the right.</source>
        <translation>짧은 스크램블부터 익힙니다. 막대가 오른쪽으로 퍼지는 것을 보세요.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>손실</translation>
    </message>
    <message>
        <source>The loss is how wrong its guesses are: of the moves still to go, and of the move that undoes the last one. It rises when the scrambles get longer, so the network can be improving while the loss does not fall.</source>
        <translation>손실은 남은 수와 마지막 수를 되돌리는 수에 대한 추측이 얼마나 틀렸는지를 뜻합니다. 스크램블이 길어지면 올라가므로, 손실이 줄지 않아도 신경망은 나아지고 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>It solves %1% of its tests, and began with %2%.</source>
        <translation>시험의 %1%를 풉니다. 처음에는 %2%였습니다.</translation>
    </message>
</context>
<context>
    <name>cubewright::LessonCard</name>
    <message>
        <source>Play Step</source>
        <translation>단계 재생</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>직접 해 보기</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Go back to the start of this step</source>
        <translation>이 단계의 처음으로 돌아갑니다</translation>
    </message>
    <message>
        <source>Stop after:</source>
        <translation>멈출 단계:</translation>
    </message>
    <message>
        <source>The whole cube</source>
        <translation>큐브 전체</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>✓ That worked.</source>
        <translation>✓ 맞았습니다.</translation>
    </message>
    <message>
        <source>That has not worked yet. Go on, or start the step over.</source>
        <translation>아직 되지 않았습니다. 계속하거나 이 단계를 처음부터 하세요.</translation>
    </message>
    <message>
        <source>Hide the moves, and say whether your own turns have worked</source>
        <translation>회전을 숨기고, 직접 돌린 것이 맞았는지 알려 줍니다</translation>
    </message>
</context>
<context>
    <name>cubewright::LessonPage</name>
    <message>
        <source>All Lessons</source>
        <translation>모든 수업</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>수업 %1/%2</translation>
    </message>
    <message>
        <source>Another One</source>
        <translation>하나 더</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>직접 해 보기</translation>
    </message>
    <message>
        <source>One-Page Guide…</source>
        <translation>한 장 안내서…</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>다음 수업</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>More Help</source>
        <translation>더 알려 주세요</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Watch it on the cube</source>
        <translation>큐브에서 보기</translation>
    </message>
    <message>
        <source>%1 You can drag the background.</source>
        <translation>%1 배경을 끌면 돼요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Take your time. Undo takes back any turn.</source>
        <translation>천천히 하세요. 어떤 회전이든 실행 취소로 되돌릴 수 있어요.</translation>
    </message>
    <message>
        <source>Click a card to watch it on the cube. Then have a go.</source>
        <translation>카드를 클릭하면 큐브에서 보여 줘요. 그런 다음 직접 해 보세요.</translation>
    </message>
    <message>
        <source>Nearly! That was %1. Take it back, and try this again:</source>
        <translation>아까워요! 방금은 %1였어요. 되돌리고 다시 해 보세요:</translation>
    </message>
    <message>
        <source>Oops, that is not the way. No harm done: you can take it back.</source>
        <translation>앗, 그쪽이 아니에요. 괜찮아요, 되돌리면 돼요.</translation>
    </message>
    <message>
        <source>Not that one. Look at all of its colours, and find:</source>
        <translation>그 조각이 아니에요. 색을 모두 살펴보고 찾아보세요:</translation>
    </message>
    <message>
        <source>Yes! Now find:</source>
        <translation>맞아요! 이번에 찾을 조각:</translation>
    </message>
    <message>
        <source>Find this piece on the cube, and click it:</source>
        <translation>큐브에서 이 조각을 찾아 클릭하세요:</translation>
    </message>
    <message>
        <source>Yes! Now turn:</source>
        <translation>맞아요! 이번에 돌릴 것:</translation>
    </message>
    <message>
        <source>Drag a sticker to make this turn:</source>
        <translation>스티커를 끌어 이렇게 돌려 보세요:</translation>
    </message>
    <message>
        <source>Over to you.</source>
        <translation>이제 해 보세요.</translation>
    </message>
    <message>
        <source>Good! Look again: which rule fits now?</source>
        <translation>좋아요! 다시 보세요. 이제 어느 규칙이 맞을까요?</translation>
    </message>
    <message>
        <source>Your turn. Drag a sticker to turn its layer, and the background to turn the whole cube.</source>
        <translation>직접 해 보세요. 스티커를 끌면 그 층이, 배경을 끌면 큐브 전체가 돌아요.</translation>
    </message>
    <message>
        <source>★ You solved it all by yourself! Print the guide, and try a real cube.</source>
        <translation>★ 혼자 힘으로 다 맞췄어요! 안내서를 인쇄해 실제 큐브에 도전해 보세요.</translation>
    </message>
    <message>
        <source>✓ Solved! Try another without a hint, and you have learnt it.</source>
        <translation>✓ 맞췄어요! 힌트 없이 하나 더 맞추면 다 배운 거예요.</translation>
    </message>
    <message>
        <source>★ Well done, and without a hint!</source>
        <translation>★ 잘했어요. 힌트도 없이요!</translation>
    </message>
    <message>
        <source>✓ Well done! Do one without a hint to earn a star.</source>
        <translation>✓ 잘했어요! 힌트 없이 해내면 별을 받아요.</translation>
    </message>
</context>
<context>
    <name>cubewright::LostDialog</name>
    <message>
        <source>I’m &amp;Lost…</source>
        <translation>놓쳤어요(&amp;L)…</translation>
    </message>
    <message>
        <source>If the cube in your hands no longer looks like this one</source>
        <translation>손에 든 큐브가 화면과 달라졌을 때 사용합니다</translation>
    </message>
    <message>
        <source>Use &amp;Camera</source>
        <translation>카메라 사용(&amp;C)</translation>
    </message>
    <message>
        <source>I’m Lost</source>
        <translation>놓쳤어요</translation>
    </message>
    <message>
        <source>&amp;Go On from Here</source>
        <translation>여기서 계속(&amp;G)</translation>
    </message>
    <message>
        <source>Your cube</source>
        <translation>내 큐브</translation>
    </message>
    <message>
        <source>That is not enough yet. Show another side.</source>
        <translation>아직 부족합니다. 다른 면을 보여 주세요.</translation>
    </message>
    <message>
        <source>Tip the top towards you, paint it, and tip it back.</source>
        <translation>윗면을 앞으로 기울여 칠한 다음 되돌리세요.</translation>
    </message>
    <message>
        <source>Turn the whole cube to look at its right side, paint that, and turn it back.</source>
        <translation>큐브 전체를 돌려 오른쪽 면을 보고 칠한 다음 되돌리세요.</translation>
    </message>
    <message>
        <source>Paint the face that is towards you.</source>
        <translation>자신을 향한 면을 칠하세요.</translation>
    </message>
    <message>
        <source>Tip the bottom towards you, paint it, and tip it back.</source>
        <translation>아랫면을 앞으로 기울여 칠한 다음 되돌리세요.</translation>
    </message>
    <message>
        <source>Turn the whole cube to look at its left side, paint that, and turn it back.</source>
        <translation>큐브 전체를 돌려 왼쪽 면을 보고 칠한 다음 되돌리세요.</translation>
    </message>
    <message>
        <source>Turn the whole cube round, with the top still on top, and paint the back.</source>
        <translation>윗면은 그대로 두고 큐브 전체를 반 바퀴 돌려 뒷면을 칠하세요.</translation>
    </message>
    <message>
        <source>That is enough. To be surer, paint another face.</source>
        <translation>충분합니다. 더 확실히 하려면 다른 면도 칠하세요.</translation>
    </message>
    <message>
        <source>Nothing went wrong: your cube matches the screen.</source>
        <translation>잘못된 것이 없습니다. 큐브가 화면과 같습니다.</translation>
    </message>
    <message>
        <source>That is the whole cube. The way on will be worked out afresh.</source>
        <translation>큐브 전체를 알았습니다. 풀이를 새로 구합니다.</translation>
    </message>
    <message>
        <source>Stop turning. One or two faces are usually enough to work out what happened.</source>
        <translation>돌리기를 멈추세요. 보통 한두 면이면 무슨 일이 있었는지 알 수 있습니다.</translation>
    </message>
    <message>
        <source>These cannot be the stickers of the cube on the screen. Compare them with yours again, or enter it in My Cube, which finds mistakes.</source>
        <translation>화면 속 큐브의 스티커일 수 없습니다. 큐브와 다시 비교하거나, 실수를 찾아 주는 내 큐브에서 입력하세요.</translation>
    </message>
    <message>
        <source>More than one slip would look like this. One more face, please.</source>
        <translation>이렇게 보일 수 있는 실수가 둘 이상입니다. 한 면만 더 칠해 주세요.</translation>
    </message>
    <message>
        <source>No recent slip explains this. Check the stickers, and go on with the next face.</source>
        <translation>최근의 실수로는 설명되지 않습니다. 스티커를 확인하고 다음 면으로 넘어가세요.</translation>
    </message>
    <message>
        <source>Your cube should look like this.</source>
        <translation>큐브가 이런 모습이어야 합니다.</translation>
    </message>
    <message>
        <source>%1: %2 went the wrong way.</source>
        <translation>%1: %2을(를) 반대로 돌렸습니다.</translation>
    </message>
    <message>
        <source>%1: %2 was missed.</source>
        <translation>%1: %2을(를) 빠뜨렸습니다.</translation>
    </message>
    <message>
        <source>%1: %2 was turned twice.</source>
        <translation>%1: %2을(를) 두 번 돌렸습니다.</translation>
    </message>
    <message>
        <source>%1: %2 was turned only half as far.</source>
        <translation>%1: %2을(를) 절반만 돌렸습니다.</translation>
    </message>
    <message>
        <source>%1: another face was turned in place of %2.</source>
        <translation>%1: %2 대신 다른 면을 돌렸습니다.</translation>
    </message>
    <message>
        <source>%1: other layers were turned in place of %2.</source>
        <translation>%1: %2 대신 다른 층을 돌렸습니다.</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>마지막 수</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) ago</source>
        <translation>
            <numerusform>%n수 전</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::MinerWindow</name>
    <message>
        <source>&amp;Gold Miner</source>
        <translation>금 캐기(&amp;G)</translation>
    </message>
    <message>
        <source>Gold Miner</source>
        <translation>금 캐기</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>레벨 통과</translation>
    </message>
    <message>
        <source>You have $%L1 in all. Press Space for the next level.</source>
        <translation>모두 $%L1입니다. Space를 누르면 다음 레벨로 갑니다.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>시간 종료</translation>
    </message>
    <message>
        <source>You made $%L1 in all. Press Space to play again.</source>
        <translation>모두 $%L1만큼 벌었습니다. Space를 누르면 다시 합니다.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>Space를 누르면 계속합니다.</translation>
    </message>
    <message>
        <source>Haul up $%L1 before the time is up.</source>
        <translation>시간이 끝나기 전에 $%L1만큼 끌어 올리세요.</translation>
    </message>
    <message>
        <source>Haul up everything.</source>
        <translation>모두 끌어 올리세요.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Down, Space or a click starts, and fires the claw.</source>
        <translation>아래쪽 화살표, Space 또는 클릭으로 시작하고 집게를 쏩니다.</translation>
    </message>
    <message>
        <source>$%L1 of $%L2</source>
        <translation>$%L1 / $%L2</translation>
    </message>
    <message>
        <source>Total $%L1</source>
        <translation>합계 $%L1</translation>
    </message>
    <message>
        <source>Best $%L1</source>
        <translation>최고 $%L1</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>%1초 남음</translation>
    </message>
</context>
<context>
    <name>cubewright::MoveChoice</name>
    <message>
        <source>Moves allowed</source>
        <translation>허용할 회전</translation>
    </message>
</context>
<context>
    <name>cubewright::MoveList</name>
    <message>
        <source>Moves of the solution</source>
        <translation>해법의 회전</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>cubewright::NetView</name>
    <message>
        <source>Net</source>
        <translation>전개도</translation>
    </message>
    <message>
        <source>&amp;Net</source>
        <translation>전개도(&amp;N)</translation>
    </message>
    <message>
        <source>Net of the puzzle</source>
        <translation>퍼즐의 전개도</translation>
    </message>
</context>
<context>
    <name>cubewright::PaintNet</name>
    <message>
        <source>Stickers of your puzzle</source>
        <translation>내 퍼즐의 스티커</translation>
    </message>
    <message>
        <source>Type a colour’s letter to paint a sticker and go on to the next.</source>
        <translation>색의 글자를 입력하면 스티커를 칠하고 다음으로 넘어갑니다.</translation>
    </message>
</context>
<context>
    <name>cubewright::PatternList</name>
    <message>
        <source>%1, yours</source>
        <translation>%1, 내 공식</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, %2 폴더</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Search by name, puzzle or note</source>
        <translation>이름, 퍼즐 또는 메모로 검색</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>All of yours</source>
        <translation>내 공식 전체</translation>
    </message>
</context>
<context>
    <name>cubewright::PhotoDialog</name>
    <message>
        <source>My Cube from Photos</source>
        <translation>사진으로 내 큐브 입력</translation>
    </message>
    <message>
        <source>&amp;Choose Photos…</source>
        <translation>사진 선택(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Read Colours</source>
        <translation>색 읽기(&amp;R)</translation>
    </message>
    <message>
        <source>Photos of the Cube</source>
        <translation>큐브의 사진</translation>
    </message>
    <message>
        <source>Looking at the photos…</source>
        <translation>사진을 살펴보는 중…</translation>
    </message>
    <message>
        <source>If a grid is off its face, drag its corners.</source>
        <translation>격자가 면에서 벗어났다면 귀퉁이를 끌어 맞추세요.</translation>
    </message>
    <message>
        <source>&amp;Two corners</source>
        <translation>꼭짓점 두 개(&amp;T)</translation>
    </message>
    <message>
        <source>Remove &amp;All</source>
        <translation>모두 제거(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Six faces</source>
        <translation>여섯 면(&amp;S)</translation>
    </message>
    <message>
        <source>In any order, and any way up.</source>
        <translation>순서와 방향은 상관없습니다.</translation>
    </message>
    <message>
        <source>One corner</source>
        <translation>한 꼭짓점</translation>
    </message>
    <message>
        <source>Point any corner at the camera, so that three faces show.</source>
        <translation>세 면이 보이도록 아무 꼭짓점이나 카메라로 향하게 하세요.</translation>
    </message>
    <message>
        <source>The opposite corner</source>
        <translation>반대쪽 꼭짓점</translation>
    </message>
    <message>
        <source>Turn the cube over, to show the other three faces.</source>
        <translation>큐브를 뒤집어 나머지 세 면을 보여 주세요.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 photos. There were %2.</source>
        <translation>사진은 1장에서 %1장까지 넣을 수 있습니다. %2장이었습니다.</translation>
    </message>
    <message>
        <source>&amp;Read What There Is</source>
        <translation>있는 만큼 읽기(&amp;R)</translation>
    </message>
    <message>
        <source>Drop photos here, or click a picture. Even light helps.</source>
        <translation>사진을 여기에 놓거나 그림을 클릭하세요. 빛이 고르면 좋습니다.</translation>
    </message>
    <message>
        <source>✓ All six faces of a %1 are there.</source>
        <translation>✓ %1의 여섯 면이 모두 있습니다.</translation>
    </message>
    <message>
        <source>Drag the pink corners onto the face’s corners.</source>
        <translation>분홍색 모서리를 면의 모서리로 끌어 놓으세요.</translation>
    </message>
</context>
<context>
    <name>cubewright::PhotoSlot</name>
    <message>
        <source>This Photo Shows Three Faces</source>
        <translation>이 사진에는 세 면이 있음</translation>
    </message>
    <message>
        <source>Remove This Photo</source>
        <translation>이 사진 제거</translation>
    </message>
</context>
<context>
    <name>cubewright::PhotoView</name>
    <message>
        <source>Space picks the next corner of the grid, and the arrow keys move it.</source>
        <translation>Space로 격자의 다음 귀퉁이를 고르고 화살표 키로 옮깁니다.</translation>
    </message>
</context>
<context>
    <name>cubewright::PictureTools</name>
    <message>
        <source>Pictures</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>그림(&amp;P)</translation>
    </message>
    <message>
        <source>Fill &amp;Faces with Images…</source>
        <translation>이미지로 면 채우기(&amp;F)…</translation>
    </message>
    <message>
        <source>Fill S&amp;tickers from a Folder…</source>
        <translation>폴더의 이미지로 스티커 채우기(&amp;T)…</translation>
    </message>
    <message>
        <source>Choose a Folder of Images</source>
        <translation>이미지 폴더 선택</translation>
    </message>
    <message>
        <source>&amp;Remove All Pictures</source>
        <translation>모든 그림 제거(&amp;R)</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>이미지 선택</translation>
    </message>
    <message>
        <source>Drop the image on a sticker.</source>
        <translation>이미지를 스티커 위에 놓으세요.</translation>
    </message>
    <message>
        <source>There are no images in that folder.</source>
        <translation>그 폴더에는 이미지가 없습니다.</translation>
    </message>
    <message>
        <source>Choose an Image for Each Face</source>
        <translation>면마다 이미지 하나씩 고르기</translation>
    </message>
    <message>
        <source>remove all pictures</source>
        <translation>그림 모두 지우기</translation>
    </message>
    <message>
        <source>place %1 picture</source>
        <translation>그림 붙이기(%1)</translation>
    </message>
    <message>
        <source>remove %1 picture</source>
        <translation>그림 지우기(%1)</translation>
    </message>
    <message>
        <source>remove hidden pictures</source>
        <translation>숨은 그림 지우기</translation>
    </message>
    <message>
        <source>crop %1 picture</source>
        <translation>그림 자르기(%1)</translation>
    </message>
    <message>
        <source>change %1 caption</source>
        <translation>문구 바꾸기(%1)</translation>
    </message>
    <message numerus="yes">
        <source>place %Ln picture(s)</source>
        <translation>
            <numerusform>그림 %Ln장 붙이기</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::PicturesPanel</name>
    <message>
        <source>Choose Image…</source>
        <translation>이미지 선택…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>문구</translation>
    </message>
    <message>
        <source>Spread one image across the stickers</source>
        <translation>이미지 하나를 여러 스티커에 펼치기</translation>
    </message>
    <message>
        <source>Pick stickers</source>
        <translation>스티커 고르기</translation>
    </message>
    <message>
        <source>Pick faces</source>
        <translation>면 고르기</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대/축소</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>뒤집기</translation>
    </message>
    <message>
        <source>Fit to the stickers again</source>
        <translation>스티커에 다시 맞추기</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>기울기</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>왼쪽으로 회전</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>오른쪽으로 회전</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sticker(s) picked. Ctrl+click adds more; a double click picks the face.</source>
        <translation>
            <numerusform>스티커 %Ln개를 골랐습니다. Ctrl+클릭으로 더 고르고, 두 번 클릭하면 면 전체를 고릅니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Those</source>
        <translation>그 그림 지우기</translation>
    </message>
    <message>
        <source>This puzzle also keeps the pictures that it had as a %1.</source>
        <translation>이 퍼즐은 %1였을 때의 그림도 가지고 있습니다.</translation>
    </message>
    <message>
        <source>Click a sticker on the puzzle or the net, or drop an image on one.</source>
        <translation>퍼즐이나 전개도에서 스티커를 클릭하거나 그 위에 이미지를 놓으세요.</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>스티커</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>자르기</translation>
    </message>
</context>
<context>
    <name>cubewright::Playback</name>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
</context>
<context>
    <name>cubewright::Practice</name>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>연습(&amp;P)</translation>
    </message>
</context>
<context>
    <name>cubewright::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>언어(&amp;L):</translation>
    </message>
    <message>
        <source>A new language holds from the next start.</source>
        <translation>새 언어는 다음에 시작할 때부터 적용됩니다.</translation>
    </message>
    <message>
        <source>for the smallest computers</source>
        <translation>사양이 아주 낮은 컴퓨터용</translation>
    </message>
    <message>
        <source>the usual size</source>
        <translation>보통 크기</translation>
    </message>
    <message>
        <source>3 times as fast</source>
        <translation>3배 빠름</translation>
    </message>
    <message>
        <source>6 times as fast</source>
        <translation>6배 빠름</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Shortest Possible Solutions of the 3×3×3</source>
        <translation>3×3×3의 최단 해법</translation>
    </message>
    <message>
        <source>&amp;Table size:</source>
        <translation>테이블 크기(&amp;T):</translation>
    </message>
    <message>
        <source>Cached Tables</source>
        <translation>캐시된 테이블</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>A deleted table is built again when it is next needed.</source>
        <translation>삭제한 테이블은 다음에 필요할 때 다시 만듭니다.</translation>
    </message>
    <message>
        <source>The size stays %1.</source>
        <translation>크기는 %1 그대로입니다.</translation>
    </message>
    <message>
        <source>This table is built.</source>
        <translation>이 테이블은 이미 만들어져 있습니다.</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted: %2</source>
        <translation>“%1” 파일을 삭제할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>환경 설정(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>cubewright::PreviewDialog</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>작업 중…</translation>
    </message>
</context>
<context>
    <name>cubewright::PrintDialog</name>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>PDF로 저장(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Sticker:</source>
        <translation>스티커(&amp;S):</translation>
    </message>
    <message>
        <source>Corner &amp;radius:</source>
        <translation>귀퉁이 반지름(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;Bleed:</source>
        <translation>도련(&amp;B):</translation>
    </message>
    <message>
        <source>How far the print runs on beyond the cut line</source>
        <translation>재단선 밖으로 더 인쇄하는 폭</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>용지(&amp;A):</translation>
    </message>
    <message>
        <source>Show pa&amp;ge:</source>
        <translation>표시할 쪽(&amp;G):</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 문서</translation>
    </message>
    <message>
        <source>Measure the longest edge of your puzzle, and one of its stickers.</source>
        <translation>퍼즐의 가장 긴 변과 스티커 하나의 길이를 재 보세요.</translation>
    </message>
    <message>
        <source>Measure an edge of your puzzle from corner to corner, and the gap between two stickers.</source>
        <translation>퍼즐의 한 변을 꼭짓점에서 꼭짓점까지 재고, 두 스티커 사이의 간격을 재 보세요.</translation>
    </message>
    <message>
        <source>&amp;Edge:</source>
        <translation>한 변(&amp;E):</translation>
    </message>
    <message>
        <source>Gap between &amp;stickers:</source>
        <translation>스티커 간격(&amp;S):</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>인쇄</translation>
    </message>
    <message>
        <source>Stic&amp;kers for a real puzzle</source>
        <translation>실제 퍼즐용 스티커(&amp;K)</translation>
    </message>
    <message>
        <source>Skip plain &amp;faces</source>
        <translation>단색 면 건너뛰기(&amp;F)</translation>
    </message>
    <message>
        <source>Paper &amp;model to fold up</source>
        <translation>접어 만드는 종이 모형(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Card</source>
        <translation>카드(&amp;C)</translation>
    </message>
    <message>
        <source>Card: write one with Design &gt; Card</source>
        <translation>카드: 디자인 &gt; 카드에서 작성하세요</translation>
    </message>
    <message>
        <source>So&amp;lution for the receiver</source>
        <translation>받는 사람을 위한 해법(&amp;L)</translation>
    </message>
    <message>
        <source>Finding a solution…</source>
        <translation>해법을 찾는 중…</translation>
    </message>
</context>
<context>
    <name>cubewright::Referee</name>
    <message>
        <source>That solve does not count, because it used a hint or a solver.</source>
        <translation>힌트나 솔버를 썼으므로 이번 기록은 무효입니다.</translation>
    </message>
    <message>
        <source>In a timed solve, only your own turns count.</source>
        <translation>시간을 재는 동안에는 직접 돌린 회전만 인정됩니다.</translation>
    </message>
    <message>
        <source>That solve does not count, because the puzzle was changed by more than turns.</source>
        <translation>회전이 아닌 방법으로 퍼즐이 바뀌어 이번 기록은 인정되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>cubewright::ResultsView</name>
    <message>
        <source>Solves</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>최근</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>최고</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>차트</translation>
    </message>
    <message>
        <source>The mean of 3 solves</source>
        <translation>기록 3개의 평균</translation>
    </message>
    <message>
        <source>The average of %1 solves, without the best and the worst 5%</source>
        <translation>가장 좋은 5%와 가장 나쁜 5%를 뺀 기록 %1개의 평균</translation>
    </message>
    <message>
        <source>Mean %1, with %L2 of %L3 finished</source>
        <translation>평균 %1, %L3회 중 %L2회 완성</translation>
    </message>
</context>
<context>
    <name>cubewright::Review</name>
    <message>
        <source>Stages</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>HTM</source>
        <translation>HTM</translation>
    </message>
    <message>
        <source>STM</source>
        <translation>STM</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>TPS</source>
        <translation>TPS</translation>
    </message>
    <message>
        <source>Moves, where a slice counts 2</source>
        <translation>회전 수(가운데 층은 2수)</translation>
    </message>
    <message>
        <source>Moves, where a slice counts 1</source>
        <translation>회전 수(가운데 층은 1수)</translation>
    </message>
    <message>
        <source>Waits of over half a second before a turn</source>
        <translation>회전 전에 0.5초 넘게 멈춘 시간</translation>
    </message>
    <message>
        <source>Turns a second</source>
        <translation>초당 회전 수</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>As &amp;Text</source>
        <translation>텍스트로(&amp;T)</translation>
    </message>
    <message>
        <source>As a Twizzle &amp;Link</source>
        <translation>Twizzle 링크로(&amp;L)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>최선: %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>No method that is known</source>
        <translation>알려진 해법이 아님</translation>
    </message>
    <message>
        <source>CFOP</source>
        <translation>CFOP</translation>
    </message>
    <message>
        <source>Roux</source>
        <translation>Roux</translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <translation>층별 해법</translation>
    </message>
    <message>
        <source>Paste a solve with its scramble on the first line, or scramble the puzzle and solve it. Its stages show here.</source>
        <translation>첫 줄에 섞기가 있는 풀이를 붙여 넣거나, 퍼즐을 섞고 맞춰 보세요. 단계가 여기에 나옵니다.</translation>
    </message>
    <message>
        <source>%1. Click a stage to go there.</source>
        <translation>%1. 단계를 누르면 그곳으로 갑니다.</translation>
    </message>
    <message>
        <source>%1, and not solved yet. Click a stage to go there.</source>
        <translation>%1, 아직 맞춰지지 않았습니다. 단계를 누르면 그곳으로 갑니다.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Replay at Its Real Pace</source>
        <translation>실제 속도로 재생</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
</context>
<context>
    <name>cubewright::ScanChoices</name>
    <message>
        <source>Size of the cube</source>
        <translation>큐브의 크기</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>모든 크기</translation>
    </message>
    <message>
        <source>Whether the pictures are mirror images</source>
        <translation>영상이 좌우 반전되었는지 여부</translation>
    </message>
    <message>
        <source>Mirrored or not</source>
        <translation>반전 여부 자동</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>좌우 반전됨</translation>
    </message>
    <message>
        <source>Not mirrored</source>
        <translation>반전되지 않음</translation>
    </message>
</context>
<context>
    <name>cubewright::SessionBar</name>
    <message>
        <source>Puzzle</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>세션</translation>
    </message>
    <message>
        <source>&amp;New Session…</source>
        <translation>새 세션(&amp;N)…</translation>
    </message>
    <message>
        <source>New Session</source>
        <translation>새 세션</translation>
    </message>
    <message>
        <source>&amp;Rename Session…</source>
        <translation>세션 이름 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete Session</source>
        <translation>세션 삭제(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import from csTimer or Twisty Timer…</source>
        <translation>csTimer 또는 Twisty Timer에서 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Import Times</source>
        <translation>기록 가져오기</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>&amp;Export All for csTimer…</source>
        <translation>csTimer용으로 모두 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Session as &amp;CSV…</source>
        <translation>세션을 CSV로 내보내기(&amp;C)…</translation>
    </message>
    <message>
        <source>Sessions, import and export</source>
        <translation>세션, 가져오기, 내보내기</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>클락</translation>
    </message>
    <message>
        <source>Main session</source>
        <translation>기본 세션</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>이름:</translation>
    </message>
    <message>
        <source>This puzzle already has a session called “%1”.</source>
        <translation>이 퍼즐에는 이미 “%1” 세션이 있습니다.</translation>
    </message>
    <message>
        <source>Rename Session</source>
        <translation>세션 이름 바꾸기</translation>
    </message>
    <message numerus="yes">
        <source>Delete the %Ln solve(s) of “%1” for good?</source>
        <translation>
            <numerusform>“%1”의 기록 %Ln개를 영구히 삭제할까요?</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing times…</source>
        <translation>기록을 가져오는 중…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV 표</translation>
    </message>
    <message>
        <source>times-%1</source>
        <translation>기록-%1</translation>
    </message>
</context>
<context>
    <name>cubewright::SessionModel</name>
    <message>
        <source>Single</source>
        <translation>싱글</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
</context>
<context>
    <name>cubewright::SolutionPanel</name>
    <message>
        <source>Method</source>
        <translation>방법</translation>
    </message>
    <message>
        <source>Teach Me</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Learn a method for solving it yourself, starting from here</source>
        <translation>지금 상태에서 시작해 직접 맞추는 방법을 배웁니다</translation>
    </message>
    <message>
        <source>Back to the Start</source>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>한 수 뒤로</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>한 수 앞으로</translation>
    </message>
    <message>
        <source>Skip to the End</source>
        <translation>끝으로</translation>
    </message>
    <message>
        <source>Search for a Shorter One</source>
        <translation>더 짧은 해법 찾기</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>As &amp;Text</source>
        <translation>텍스트로(&amp;T)</translation>
    </message>
    <message>
        <source>As a Twizzle &amp;Link</source>
        <translation>Twizzle 링크로(&amp;L)</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>탐색 진행률</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Copied a link to the solution.</source>
        <translation>해법의 링크를 복사했습니다.</translation>
    </message>
    <message>
        <source>Copied the solution.</source>
        <translation>해법을 복사했습니다.</translation>
    </message>
    <message>
        <source>Your turn: make this step on the cube.</source>
        <translation>직접 해 볼 차례입니다. 큐브에서 이 단계를 해 보세요.</translation>
    </message>
    <message>
        <source>None is shorter</source>
        <translation>최단 해법임</translation>
    </message>
    <message>
        <source>Not proved shortest</source>
        <translation>최단인지 증명되지 않음</translation>
    </message>
    <message numerus="yes">
        <source>Take a Shorter One: %Ln Move(s)</source>
        <translation>
            <numerusform>더 짧은 풀이 쓰기: %Ln수</numerusform>
        </translation>
    </message>
    <message>
        <source>It starts from the puzzle as it is shown now</source>
        <translation>지금 보이는 퍼즐에서 시작합니다</translation>
    </message>
    <message>
        <source>Follow with a Real Cube</source>
        <translation>실제 큐브로 따라 하기</translation>
    </message>
    <message>
        <source>One large move at a time, with Space for the next</source>
        <translation>한 수씩 크게 보여 주며, 스페이스로 넘어갑니다</translation>
    </message>
</context>
<context>
    <name>cubewright::SolveCard</name>
    <message>
        <source>Try this scramble again</source>
        <translation>이 스크램블로 다시 하기</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>스크램블</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Add two seconds</source>
        <translation>2초 추가</translation>
    </message>
    <message>
        <source>Did not finish</source>
        <translation>완성하지 못함</translation>
    </message>
    <message>
        <source>Delete this solve</source>
        <translation>이 기록 삭제</translation>
    </message>
    <message>
        <source>No solves yet</source>
        <translation>아직 기록이 없습니다</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln수</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the solve of %1 for good?</source>
        <translation>%1 기록을 영구히 삭제할까요?</translation>
    </message>
</context>
<context>
    <name>cubewright::Solving</name>
    <message>
        <source>Solution</source>
        <translation>해법</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>풀기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Teach Me</source>
        <translation>배우기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>There is nothing left to turn.</source>
        <translation>더 돌릴 것이 없습니다.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>생각하는 중…</translation>
    </message>
    <message>
        <source>Follow with a Real Cube</source>
        <translation>실제 큐브로 따라 하기</translation>
    </message>
    <message>
        <source>Teach Me knows the cubes from 2×2×2 to 5×5×5, and the Pyraminx. Solve works for any puzzle.</source>
        <translation>배우기는 2×2×2부터 5×5×5까지의 큐브와 피라밍크스를 지원합니다. 풀기는 모든 퍼즐에 쓸 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>cubewright::Studio</name>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;More Puzzles…</source>
        <translation>다른 퍼즐(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>cubewright::Swatches</name>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1개 남음</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1개 초과</translation>
    </message>
    <message numerus="yes">
        <source>Paint %1: %n sticker(s) left</source>
        <translation>
            <numerusform>%1 칠하기: %n개 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paint %1: %n sticker(s) too many</source>
        <translation>
            <numerusform>%1 칠하기: %n개 초과</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::TableOffer</name>
    <message>
        <source>Build the Table</source>
        <translation>테이블 만들기</translation>
    </message>
    <message>
        <source>Other Sizes…</source>
        <translation>다른 크기…</translation>
    </message>
    <message>
        <source>Finding the shortest solution of this cube needs a large table.</source>
        <translation>이 큐브의 최단 해법을 찾으려면 큰 테이블이 필요합니다.</translation>
    </message>
</context>
<context>
    <name>cubewright::TimerDisplay</name>
    <message>
        <source>The puzzle after the scramble</source>
        <translation>스크램블 후의 퍼즐</translation>
    </message>
    <message>
        <source>Another scramble</source>
        <translation>다른 스크램블</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>타이머</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>스크램블</translation>
    </message>
    <message>
        <source>Type a time</source>
        <translation>시간 입력</translation>
    </message>
    <message>
        <source>For example 12.34, 1:02.5, 12.34+2 or DNF, and then Enter</source>
        <translation>예: 12.34, 1:02.5, 12.34+2 또는 DNF를 입력하고 Enter</translation>
    </message>
</context>
<context>
    <name>cubewright::TrialView</name>
    <message>
        <source>Moves to go after each turn, as it judges:</source>
        <translation>신경망이 판단한, 각 회전 뒤에 남는 수:</translation>
    </message>
    <message numerus="yes">
        <source>It found a solution of %n move(s).</source>
        <translation>
            <numerusform>%n수 해법을 찾았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Let It Try</source>
        <translation>풀게 해 보기</translation>
    </message>
    <message>
        <source>Put a %1 on screen to try it.</source>
        <translation>시험하려면 화면에 %1 큐브를 띄우세요.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색하는 중…</translation>
    </message>
    <message>
        <source>The network as it stands tries the cube on screen.</source>
        <translation>지금 상태의 신경망이 화면의 큐브를 풀어 봅니다.</translation>
    </message>
    <message>
        <source>Scramble the cube to try it.</source>
        <translation>시험하려면 큐브를 섞으세요.</translation>
    </message>
</context>
<context>
    <name>cubewright::VerdictView</name>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>고치기</translation>
    </message>
    <message>
        <source>More than one thing is wrong. Compare the ringed stickers with your cube.</source>
        <translation>잘못된 곳이 둘 이상입니다. 테두리가 표시된 스티커를 큐브와 대조하세요.</translation>
    </message>
    <message>
        <source>If the net matches your cube, the cube has been twisted or taken apart.</source>
        <translation>전개도가 큐브와 같다면, 큐브의 조각이 비틀렸거나 분해된 적이 있는 것입니다.</translation>
    </message>
    <message numerus="yes">
        <source>The photos leave %n sticker(s) in doubt, marked “?”. Check them against your cube.</source>
        <translation>
            <numerusform>사진에서 확실하지 않은 스티커 %n개에 “?” 표시를 했습니다. 큐브와 대조하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>✓ This is a possible puzzle.</source>
        <translation>✓ 맞출 수 있는 퍼즐입니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sticker(s) to go. Pick a colour and click, or type the colours’ letters row by row.</source>
        <translation>
            <numerusform>스티커가 %Ln개 남았습니다. 색을 골라 클릭하거나, 색의 글자를 한 줄씩 입력하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dotted stickers follow from the others. Paint over any that differs on your puzzle.</source>
        <translation>점이 찍힌 스티커는 나머지에서 추론한 것입니다. 퍼즐과 다르면 덧칠하세요.</translation>
    </message>
</context>
<context>
    <name>cubewright::Viewport</name>
    <message>
        <source>Puzzle</source>
        <translation>퍼즐</translation>
    </message>
</context>
<context>
    <name>cubewright::VisibleJob</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>cubewright::Workspace</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>회전(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>풀기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>디자인(&amp;D)</translation>
    </message>
    <message>
        <source>E&amp;xtras</source>
        <translation>부가 기능(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
</context>
</TS>
