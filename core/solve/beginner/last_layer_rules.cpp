#include "core/solve/beginner/rules.h"
#include "core/solve/beginner/teaching.h"

namespace cubewright::beginner {
namespace {

constexpr Words lineUp{QT_TRANSLATE_NOOP("Rules", "Line it up")};
constexpr Words cornerCycle{QT_TRANSLATE_NOOP("Rules", "Corner dance")};
constexpr Words anyHold{QT_TRANSLATE_NOOP("Rules", "Keep %2 on top. Afterwards, look again.")};
constexpr Words onlyTheTop{QT_TRANSLATE_NOOP("Rules", "Turn only the top until they do.")};
constexpr const char16_t* niklas = u"U R U' L' U R' U' L";
constexpr const char* topEdges = "UF UR UB UL";
constexpr const char* topCorners = "UFR UFL UBL UBR";
constexpr const char* cornersPlaced = "UFR~ryf UFL~lyf UBL~lyb UBR~ryb";
constexpr const char* cornersSolved = "UFR=yfr UFL=yfl UBL=ybl UBR=ybr";

StageRules topCross(int size)
{
    const auto flip = [](const char* name, const char* see, Words hold, const char* sight,
                         const char16_t* moves) {
        return Rule{{name},        {see}, hold,        sight,   topEdges,
                    Freedom::Cube, moves, Rank::Usual, nullptr, Side::Top};
    };
    StageRules stage{.stage = Stage::TopCross,
                     .aim = {QT_TRANSLATE_NOOP("Rules", "Make a %2 cross on top. Look only at the edges.")},
                     .goal = "UF=y. UR=y. UB=y. UL=y.",
                     .rules = {
                         flip(QT_TRANSLATE_NOOP("Rules", "Line to cross"),
                              QT_TRANSLATE_NOOP("Rules", "The %2 edges on top make a line."),
                              {QT_TRANSLATE_NOOP("Rules", "Hold it from left to right.")},
                              "UL=y. UR=y. UF=.y UB=.y", u"F R U R' U' F'"),
                         flip(QT_TRANSLATE_NOOP("Rules", "Hook to cross"),
                              QT_TRANSLATE_NOOP("Rules", "The %2 edges on top make a hook."),
                              {QT_TRANSLATE_NOOP("Rules", "Hold them at the back and the left.")},
                              "UL=y. UB=y. UF=.y UR=.y", u"F U R U' R' F'"),
                         flip(QT_TRANSLATE_NOOP("Rules", "Dot to hook"),
                              QT_TRANSLATE_NOOP("Rules", "No edge has %2 on top."), anyHold,
                              "UF=.y UR=.y UB=.y UL=.y", u"F R U R' U' F'"),
                     }};
    if (size == 4) {
        stage.rules.push_back(
            {.name = {flippedEdgeName},
             .see = {QT_TRANSLATE_NOOP("Rules", "One or three edges have %2 on top, which a 3×3×3 never "
                                                "shows: an edge was paired the wrong way round.")},
             .hold = {QT_TRANSLATE_NOOP("Rules", "Hold an edge that has %2 on its side in front.")},
             .sight = "UF=.y",
             .subject = "UF",
             .freedom = Freedom::Cube,
             .moves = flippedEdgeAlgorithm,
             .rank = Rank::Otherwise,
             .detour = Stage::EdgeParity});
    }
    return stage;
}

StageRules topEdgesToTheirCentres()
{
    constexpr const char* matching = "UF=yf UR=yr UB=yb UL=yl";
    constexpr const char16_t* sune = u"R U R' U R U2 R' U";
    const Words swap{QT_TRANSLATE_NOOP("Rules", "Edge swap")};
    return {.stage = Stage::TopEdges,
            .aim = {QT_TRANSLATE_NOOP("Rules", "Make each edge of the %2 cross match the centre below it.")},
            .goal = matching,
            .rules = {
                {lineUp,
                 {QT_TRANSLATE_NOOP("Rules", "All four edges can match their centres.")},
                 onlyTheTop,
                 matching,
                 topEdges,
                 Freedom::Top,
                 u"",
                 Rank::First},
                {.name = swap,
                 .see = {QT_TRANSLATE_NOOP("Rules", "Two edges side by side can match their centres.")},
                 .hold = {QT_TRANSLATE_NOOP(
                     "Rules", "Turn the top until they do. Hold them at the back and the right.")},
                 .sight = "UB=yb UR=yr",
                 .subject = "UF UL",
                 .moves = sune,
                 .side = Side::Back},
                {swap,
                 {QT_TRANSLATE_NOOP("Rules", "Otherwise: only opposite edges can match.")},
                 anyHold,
                 "UF=y. UR=y. UB=y. UL=y.",
                 topEdges,
                 Freedom::Cube,
                 sune,
                 Rank::Otherwise},
            }};
}

StageRules placeTopCorners(int size)
{
    StageRules stage{
        .stage = Stage::PlaceTopCorners,
        .aim = {QT_TRANSLATE_NOOP(
            "Rules",
            "Bring each top corner home: between the sides that have its colours. It may still be twisted.")},
        .goal = cornersPlaced};
    if (size == 2) {
        stage.rules = {
            {lineUp,
             {QT_TRANSLATE_NOOP("Rules", "All four corners can be home.")},
             {QT_TRANSLATE_NOOP("Rules", "Turn only the top until they are.")},
             cornersPlaced,
             topCorners,
             Freedom::Top,
             u"",
             Rank::First},
            {.name = cornerCycle,
             .see = {QT_TRANSLATE_NOOP("Rules", "Two corners side by side can be home.")},
             .hold = {QT_TRANSLATE_NOOP("Rules", "Turn the top until they are. Hold them at the back.")},
             .sight = "UBL~lyb UBR~ryb",
             .subject = "UFR UFL",
             .moves = niklas,
             .side = Side::Back},
            {cornerCycle,
             {QT_TRANSLATE_NOOP("Rules", "Otherwise: only opposite corners can be home.")},
             {QT_TRANSLATE_NOOP("Rules", "Keep %1 at the bottom. Afterwards, look again.")},
             "",
             topCorners,
             Freedom::Cube,
             niklas,
             Rank::Otherwise}};
        return stage;
    }
    stage.rules = {
        {cornerCycle,
         {QT_TRANSLATE_NOOP("Rules", "One corner is home.")},
         {QT_TRANSLATE_NOOP("Rules",
                            "Turn the whole cube until it is at the front right. You may need this twice.")},
         "UFR~ryf",
         "UFL UBL UBR",
         Freedom::Cube,
         niklas},
        {cornerCycle,
         {QT_TRANSLATE_NOOP("Rules", "Otherwise: no corner is home.")},
         anyHold,
         "",
         topCorners,
         Freedom::Cube,
         niklas,
         Rank::Otherwise}};
    for (const char* sight : {"UFR~ryf UFL~lyf", "UFR~ryf UBL~lyb"}) {
        if (size == 4) {
            stage.rules.push_back(
                {.name = {QT_TRANSLATE_NOOP("Rules", "Pair swap")},
                 .see = {QT_TRANSLATE_NOOP(
                     "Rules",
                     "Just two corners are home, which a 3×3×3 never shows. Swapping two edges cures that.")},
                 .hold = {QT_TRANSLATE_NOOP("Rules", "Afterwards, match the top edges again.")},
                 .sight = sight,
                 .subject = "UF UB",
                 .freedom = Freedom::Cube,
                 .moves = u"2R2 U2 2R2 Uw2 2R2 Uw2",
                 .rank = Rank::First,
                 .detour = Stage::CornerParity});
        }
    }
    return stage;
}

StageRules twistTopCorners()
{
    const Words hold{QT_TRANSLATE_NOOP(
        "Rules",
        "Turn only the top until a twisted corner is at the front right. Never turn the whole cube.")};
    return {.stage = Stage::TwistTopCorners,
            .aim = {QT_TRANSLATE_NOOP("Rules", "Twist each top corner until %2 is up. The rest looks broken "
                                               "on the way, and mends itself at the end.")},
            .goal = "UFR=y.. UFL=y.. UBL=y.. UBR=y.. UFR=yfr UFL=yfl UBL=ybl UBR=ybr",
            .underWay = "UFR~y.. UFL~y.. UBL~y.. UBR~y..",
            .rules = {
                {{QT_TRANSLATE_NOOP("Rules", "Corner twist")},
                 hold,
                 {QT_TRANSLATE_NOOP("Rules", "Use this if %2 faces right.")},
                 "UFR=..y",
                 "UFR",
                 Freedom::Top,
                 u"R' D' R D R' D' R D"},
                {{QT_TRANSLATE_NOOP("Rules", "Corner twist, reversed")},
                 hold,
                 {QT_TRANSLATE_NOOP("Rules", "Use this if %2 faces you.")},
                 "UFR=.y.",
                 "UFR",
                 Freedom::Top,
                 u"D' R' D R D' R' D R"},
                {lineUp,
                 {QT_TRANSLATE_NOOP("Rules", "The top is all %2, and its sides can match.")},
                 onlyTheTop,
                 cornersSolved,
                 topCorners,
                 Freedom::Top,
                 u"",
                 Rank::First},
            }};
}

} // namespace

std::vector<StageRules> lastLayerRulesFor(int size)
{
    if (size == 2)
        return {placeTopCorners(size), twistTopCorners()};
    return {topCross(size), topEdgesToTheirCentres(), placeTopCorners(size), twistTopCorners()};
}

} // namespace cubewright::beginner
