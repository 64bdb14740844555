#include "core/solve/beginner/rules.h"

#include <QCoreApplication>

namespace cubewright::beginner {
namespace {

constexpr Words rightInsert{QT_TRANSLATE_NOOP("Rules", "Right insert")};
constexpr Words frontInsert{QT_TRANSLATE_NOOP("Rules", "Front insert")};
constexpr Words turnOverInsert{QT_TRANSLATE_NOOP("Rules", "Turn-over insert")};
constexpr Words facesRight{QT_TRANSLATE_NOOP("Rules", "Use this if %1 faces right.")};
constexpr Words facesYou{QT_TRANSLATE_NOOP("Rules", "Use this if %1 faces you.")};
constexpr Words facesUp{QT_TRANSLATE_NOOP("Rules", "Use this if %1 faces up.")};
constexpr Words liftOut{QT_TRANSLATE_NOOP("Rules", "Lift it out")};

StageRules daisy()
{
    const Words lift{QT_TRANSLATE_NOOP("Rules", "Lift a petal")};
    const Words swing{QT_TRANSLATE_NOOP("Rules", "Swing it to the middle")};
    const Words gapInFront{
        QT_TRANSLATE_NOOP("Rules", "Hold it in front. Turn the top until no petal is above it.")};
    return {
        .stage = Stage::Daisy,
        .aim = {QT_TRANSLATE_NOOP(
            "Rules", "Put four %1 petals around the %2 centre. Their other colours do not matter yet.")},
        .goal = "UF=w. UR=w. UB=w. UL=w. U=y",
        .isKept = false,
        .rules = {
            {{QT_TRANSLATE_NOOP("Rules", "Hold it right")},
             {QT_TRANSLATE_NOOP("Rules", "Find the %2 centre.")},
             {QT_TRANSLATE_NOOP("Rules", "Turn the whole cube until it is on top, and keep it there.")},
             "U=y",
             "U",
             Freedom::AnyHold,
             u"",
             Rank::First},
            {lift,
             {QT_TRANSLATE_NOOP("Rules", "Hold a middle edge that has %1 at the front right.")},
             {QT_TRANSLATE_NOOP("Rules", "If %1 faces you, turn the top until no petal is on the right.")},
             "FR=w. UR=W.",
             "FR",
             Freedom::CubeAndTop,
             u"R"},
            {lift,
             {QT_TRANSLATE_NOOP("Rules", "Hold a middle edge that has %1 at the front right.")},
             {QT_TRANSLATE_NOOP("Rules", "If %1 faces right, turn the top until no petal is in front.")},
             "FR=.w UF=W.",
             "FR",
             Freedom::CubeAndTop,
             u"F'"},
            {.name = lift,
             .see = {QT_TRANSLATE_NOOP("Rules", "A bottom edge has %1 facing down.")},
             .hold = gapInFront,
             .sight = "DF=w. UF=W.",
             .subject = "DF",
             .moves = u"F2",
             .side = Side::Below},
            {swing,
             {QT_TRANSLATE_NOOP("Rules", "Otherwise: a top edge has %1 on its side.")},
             {QT_TRANSLATE_NOOP("Rules", "Hold it in front. Afterwards, look again.")},
             "UF=.w",
             "UF",
             Freedom::Cube,
             u"F",
             Rank::Otherwise},
            {swing,
             {QT_TRANSLATE_NOOP("Rules", "Otherwise: a bottom edge has %1 on its side.")},
             gapInFront,
             "DF=.w UF=W.",
             "DF",
             Freedom::CubeAndTop,
             u"F'",
             Rank::Otherwise},
        }};
}

StageRules cross()
{
    return {
        .stage = Stage::Cross,
        .aim = {QT_TRANSLATE_NOOP(
            "Rules", "Send each petal down. They make a %1 cross underneath, and each matches a centre.")},
        .goal = "DF=wf DR=wr DB=wb DL=wl U=y",
        .side = Side::Below,
        .underWay = "U=y",
        .rules = {{{QT_TRANSLATE_NOOP("Rules", "Send it down")},
                   {QT_TRANSLATE_NOOP("Rules", "A petal has another colour on its side.")},
                   {QT_TRANSLATE_NOOP(
                       "Rules", "Turn the top until that colour meets its centre, and hold them in front.")},
                   "UF=wf",
                   "UF",
                   Freedom::CubeAndTop,
                   u"F2"}}};
}

StageRules bottomCorners()
{
    const Words above{QT_TRANSLATE_NOOP(
        "Rules",
        "Turn the top until a %1 corner is between the centres of its other colours, at the front right.")};
    return {.stage = Stage::FirstLayer,
            .aim = {QT_TRANSLATE_NOOP("Rules",
                                      "Put the four %1 corners in, so that the whole bottom layer matches.")},
            .goal = "DFR=wfr DBR=wbr DBL=wbl DFL=wfl",
            .side = Side::Below,
            .rules = {
                {rightInsert, above, facesRight, "UFR=rfw", "UFR", Freedom::CubeAndTop, u"R U R'"},
                {frontInsert, above, facesYou, "UFR=fwr", "UFR", Freedom::CubeAndTop, u"F' U' F"},
                {turnOverInsert, above, facesUp, "UFR=wrf", "UFR", Freedom::CubeAndTop, u"R U2 R' U' R U R'"},
                {liftOut,
                 {QT_TRANSLATE_NOOP("Rules", "Otherwise: a %1 corner is at the bottom, but wrong.")},
                 {QT_TRANSLATE_NOOP("Rules", "Hold it at the front right. Afterwards, look again.")},
                 "DFR~.w.",
                 "DFR",
                 Freedom::Cube,
                 u"R U R'",
                 Rank::Otherwise,
                 "DFR=wfr"},
            }};
}

/// Without centres, the corner at the bottom front left says what belongs beside it.
StageRules firstLayerOf2x2x2()
{
    const Words above{
        QT_TRANSLATE_NOOP("Rules", "Turn only the top until the next corner is at the front right.")};
    const Words keep{QT_TRANSLATE_NOOP("Rules", "Keep your hold. Afterwards, look again.")};
    const auto lift = [&](const char* see, const char* sight, const char* subject, const char16_t* moves) {
        return Rule{liftOut, {see},           keep,    sight,      subject, Freedom::None,
                    moves,   Rank::Otherwise, nullptr, Side::Below};
    };
    return {
        .stage = Stage::FirstLayer,
        .aim = {QT_TRANSLATE_NOOP("Rules",
                                  "Build the %1 layer at the bottom, from left to right. The next corner is "
                                  "always the one with %1 and the front colour of the bottom left one.")},
        .goal = "DFL=wfl DBL=wbl DBR=wbr DFR=wfr",
        .side = Side::Below,
        .rules = {
            {{QT_TRANSLATE_NOOP("Rules", "Hold it right")},
             {QT_TRANSLATE_NOOP("Rules", "Pick any %1 corner to start from.")},
             {QT_TRANSLATE_NOOP("Rules", "Hold it at the bottom front left, with %1 facing down.")},
             "DFL=wf.",
             "DFL",
             Freedom::AnyHold,
             u"",
             Rank::First,
             nullptr,
             Side::Below},
            {rightInsert, above, facesRight, "DFL=wf. UFR=.fw", "UFR", Freedom::Top, u"R U R'"},
            {frontInsert, above, facesYou, "DFL=wf. UFR=fw.", "UFR", Freedom::Top, u"F' U' F"},
            {turnOverInsert, above, facesUp, "DFL=wf. UFR=w.f", "UFR", Freedom::Top, u"R U2 R' U' R U R'"},
            {{QT_TRANSLATE_NOOP("Rules", "Move on")},
             {QT_TRANSLATE_NOOP("Rules", "The two front corners at the bottom match.")},
             {QT_TRANSLATE_NOOP("Rules",
                                "Turn the whole cube to the left, to bring the next place to the front.")},
             "DFL=wf. DFR=wf.",
             "DFR",
             Freedom::None,
             u"y",
             Rank::Usual,
             nullptr,
             Side::Below},
            lift(QT_TRANSLATE_NOOP("Rules", "The next corner is in its place, but twisted."),
                 "DFL=wf. DFR~fw.", "DFR", u"R U R'"),
            lift(QT_TRANSLATE_NOOP("Rules", "The next corner is at the bottom back right."),
                 "DFL=wf. DBR~f.w", "DBR", u"R' U R"),
            lift(QT_TRANSLATE_NOOP("Rules", "The next corner is at the bottom back left."), "DFL=wf. DBL~wf.",
                 "DBL", u"L U L'"),
        }};
}

StageRules middleEdges()
{
    constexpr const char16_t* toTheRight = u"U R U' R' U' F' U F";
    const Words match{QT_TRANSLATE_NOOP(
        "Rules", "Turn the top until its side colour meets its centre, and hold them in front.")};
    return {
        .stage = Stage::MiddleEdges,
        .aim = {QT_TRANSLATE_NOOP("Rules", "Put the four edges that have no %2 into the middle layer.")},
        .goal = "FR=fr BR=br BL=bl FL=fl",
        .rules = {
            {{QT_TRANSLATE_NOOP("Rules", "Edge to the right")},
             {QT_TRANSLATE_NOOP("Rules", "A top edge has no %2, and its top colour belongs on the right.")},
             match,
             "UF=rf",
             "UF",
             Freedom::CubeAndTop,
             toTheRight},
            {{QT_TRANSLATE_NOOP("Rules", "Edge to the left")},
             {QT_TRANSLATE_NOOP("Rules", "A top edge has no %2, and its top colour belongs on the left.")},
             match,
             "UF=lf",
             "UF",
             Freedom::CubeAndTop,
             u"U' L' U L U F U' F'"},
            {liftOut,
             {QT_TRANSLATE_NOOP("Rules", "Otherwise: an edge without %2 is in the middle, but wrong.")},
             {QT_TRANSLATE_NOOP("Rules", "Hold it at the front right. Afterwards, look again.")},
             "FR=YY",
             "FR",
             Freedom::Cube,
             toTheRight,
             Rank::Otherwise,
             "FR=fr"},
        }};
}

} // namespace

QString Words::in(const QString& firstColour, const QString& lastColour) const
{
    // Unlike arg(), this allows a text that has only one of the two.
    return QCoreApplication::translate("Rules", source).replace("%1", firstColour).replace("%2", lastColour);
}

std::vector<StageRules> rulesFor(int size)
{
    std::vector stages = size == 2 ? std::vector{firstLayerOf2x2x2()}
                                   : std::vector{daisy(), cross(), bottomCorners(), middleEdges()};
    stages.append_range(lastLayerRulesFor(size));
    return stages;
}

} // namespace cubewright::beginner
