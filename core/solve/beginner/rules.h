#pragma once

#include "core/solve/stage.h"

#include <QString>
#include <optional>
#include <vector>

/// The beginner's method. Its rules are written once, as data, for Teach Me, the course and the printed
/// guide.
namespace cubewright::beginner {

/// What may be turned in search of a rule's sight.
enum class Freedom {
    None,
    Top,
    /// The whole cube, keeping its top on top.
    Cube,
    CubeAndTop,
    /// The whole cube, any way.
    AnyHold,
};

/// A rule is used only when none of an earlier rank fits.
enum class Rank { First, Usual, Otherwise };

/// From where a picture is drawn.
enum class Side { Front, Top, Below, Back };

/// A translatable text. %1 stands for the first layer's colour, and %2 for the last layer's.
struct Words {
    const char* source = nullptr;

    QString in(const QString& firstColour, const QString& lastColour) const;
};

/// "If you see this, hold it so and do that." Sights are written as Sight reads them.
struct Rule {
    Words name;
    /// These two are read one after the other.
    Words see;
    Words hold;
    const char* sight = "";
    /// The pieces that the rule is about.
    const char* subject = "";
    Freedom freedom = Freedom::CubeAndTop;
    /// Without any, finding the sight is all that the rule asks.
    const char16_t* moves = u"";
    Rank rank = Rank::Usual;
    /// A sight in which the rule is not to be used.
    const char* unless = nullptr;
    Side side = Side::Front;
    /// Set for the parities of a 4×4×4, after which the stage must be found anew.
    std::optional<Stage> detour;
};

struct StageRules {
    Stage stage{};
    Words aim;
    /// Its first four terms are the pieces by which progress is counted.
    const char* goal = "";
    Side side = Side::Front;
    /// Whether the goals of later stages include this one.
    bool isKept = true;
    /// For a stage that undoes the last goal on the way to its own, what can be seen all the while.
    const char* underWay = nullptr;
    std::vector<Rule> rules;
};

/// For sizes 2 to 5. Above 3, the centres must be whole and the edges paired. The very first rule says how to
/// hold the cube.
std::vector<StageRules> rulesFor(int size);
/// The last of those.
std::vector<StageRules> lastLayerRulesFor(int size);

} // namespace cubewright::beginner
