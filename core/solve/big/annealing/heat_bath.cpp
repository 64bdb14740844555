#include "core/solve/big/annealing/heat_bath.h"

namespace cubewright::big {

void HeatBath::setTemperature(int temperature)
{
    // This is close to the exponential of -1 over the temperature in energies, which libraries round
    // differently.
    const int twiceScale = 2 * temperature * moveEnergy;
    const double decay = std::max(0.0, (twiceScale - 1000.0) / (twiceScale + 1000.0));
    m_chances.fill(0);
    double chance = 1 << 24;
    for (std::size_t rise = 0; rise + 1 < m_chances.size() && chance >= 16; ++rise, chance *= decay)
        m_chances[rise] = static_cast<std::uint32_t>(chance);
}

std::vector<AxialMove> spacedOut(int size, std::span<const Move> moves)
{
    Skeleton skeleton(size);
    skeleton.add(moves);
    std::vector<AxialMove> axials;
    const auto nextAxis = [&] { return allAxes[axials.size() % 3]; };
    const auto addEmpty = [&](int count) {
        for (; count > 0; --count)
            axials.emplace_back(nextAxis());
    };
    addEmpty(2);
    for (const AxialMove& axial : skeleton.axials()) {
        while (nextAxis() != axial.axis())
            addEmpty(1);
        axials.push_back(axial);
    }
    addEmpty(3);
    return axials;
}

} // namespace cubewright::big
