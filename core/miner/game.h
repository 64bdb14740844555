#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

/// The rules of Gold Miner. Lengths are units of the field, y grows downward, and positions are centres.
namespace cubewright::miner {

struct Point {
    double x = 0;
    double y = 0;
};

inline constexpr double fieldWidth = 750;
inline constexpr double fieldHeight = 500;
inline constexpr Point pivot{380, 75};
inline constexpr int stepsPerSecond = 120;

/// One sweep, from side to side, takes 2.45 s.
inline constexpr int stepsPerSweep = 294;

enum class Kind : std::uint8_t { LargeGold, SmallGold, LargeStone, SmallStone, Diamond };

struct Traits {
    double width = 0;
    double height = 0;
    /// Units a second.
    double pullSpeed = 0;
    int value = 0;
};

constexpr Traits traitsOf(Kind kind)
{
    constexpr std::array<Traits, 5> traits{
        {{100, 100, 40, 800}, {60, 60, 60, 500}, {48, 40, 60, 200}, {30, 24, 60, 100}, {16, 16, 100, 1000}}};
    return traits[static_cast<std::size_t>(kind)];
}

struct Thing {
    Kind kind = Kind::LargeGold;
    Point centre;

    bool contains(Point point) const;
};

struct Level {
    std::vector<Thing> things;
    int goal = 0;
    /// Without a clock, the level lasts until the field is empty.
    std::optional<int> seconds;
};

/// One level being played.
class Game {
public:
    enum class Claw { Swinging, Out, Back };

    explicit Game(Level level);

    /// Advances time by 1 / stepsPerSecond.
    void step();

    /// Does nothing unless the claw is home.
    void fire();

    Claw claw() const { return m_claw; }

    /// Degrees from straight down, positive to the right.
    double angle() const;
    Point clawPosition() const { return along(m_rope); }
    const std::vector<Thing>& things() const { return m_level.things; }
    const std::optional<Thing>& held() const { return m_held; }

    int money() const { return m_money; }
    int goal() const { return m_level.goal; }
    int steps() const { return m_steps; }
    std::optional<double> secondsLeft() const;

    /// The clock has run out, or everything is home.
    bool isOver() const;
    bool isWon() const { return isOver() && m_money >= m_level.goal; }

private:
    Point along(double distance) const;
    void reachOut();
    void pullBack();

    Level m_level;
    Claw m_claw = Claw::Swinging;
    /// Steps of swinging since the claw was farthest left. It starts straight down.
    int m_swing = stepsPerSweep / 2;
    double m_rope;
    std::optional<Thing> m_held;
    int m_money = 0;
    int m_steps = 0;
};

} // namespace cubewright::miner
