#pragma once

#include "core/solve/beginner/lesson.h"

#include <QCoreApplication>

namespace cubewright::beginner {

/// The stages that finish a cube whose lower layers are solved, several pieces at a time.
class LastLayer {
    Q_DECLARE_TR_FUNCTIONS(LastLayer)

public:
    void topCross(Lesson& lesson) const;
    void topEdges(Lesson& lesson) const;
    void placeCorners(Lesson& lesson) const;
    void twistCorners(Lesson& lesson) const;
    void pictureCentres(Lesson& lesson, const PictureMask& pictures) const;

private:
    std::vector<Algorithm> m_flips{{tr("Line to cross"), u"F R U R' U' F'",
                                    tr("The top colour makes a line from left to right. This flips the other "
                                       "two edges and completes the cross.")},
                                   {tr("Hook to cross"), u"F U R U' R' F'",
                                    tr("The top colour makes a hook at the back and left. This flips the "
                                       "other two edges and completes the cross.")}};
    std::vector<Algorithm> m_edgeSwaps{
        {tr("Sune with a turn"), u"R U R' U R U2 R' U",
         tr("The edges at the back and right match their centres. This swaps the other two.")}};
    std::vector<Algorithm> m_cornerCycles{{tr("Niklas"), u"U R U' L' U R' U' L",
                                           tr("The corner at the front right is in its place, even if "
                                              "twisted. This moves the other three round to theirs.")},
                                          {tr("Niklas, reversed"), u"L' U R U' L U R' U'",
                                           tr("The corner at the front right is in its place, even if "
                                              "twisted. This moves the other three round "
                                              "the other way, to theirs.")}};
    std::vector<Algorithm> m_twists{
        {tr("Corner twist"), u"(R' D' R D)2",
         tr("The corner’s top colour faces right: twice R' D' R D turns it up. The lower part looks broken "
            "until the last corner is done.")},
        {tr("Corner twist, reversed"), u"(D' R' D R)2",
         tr("The corner’s top colour faces you: twice D' R' D R turns it up. The lower part looks broken "
            "until "
            "the last corner is done.")}};
    std::vector<Algorithm> m_centreTwists{
        {tr("Centre half turn"), u"(U R L U2 R' L')2",
         tr("The picture on the top centre is upside down. This turns only that centre.")},
        {tr("Centre pair, clockwise"), u"U M E M' U' M E' M'",
         tr("This turns the top centre a quarter clockwise, and the marked side centre the other way.")},
        {tr("Centre pair, anticlockwise"), u"U' M E M' U M E' M'",
         tr("This turns the top centre a quarter anticlockwise, and the marked side centre the other way.")}};
};

} // namespace cubewright::beginner
