#pragma once

#include "core/solve/beginner/lesson.h"

#include <QCoreApplication>

namespace cubewright::beginner {

/// The stages that build a cube from the bottom up, one piece at a time.
class FirstLayers {
    Q_DECLARE_TR_FUNCTIONS(FirstLayers)

public:
    /// 2×2×2: holds `anchor`, which must be seated, at the bottom front left, and builds its layer around it.
    /// `bottom` is the face that the layer is on before that.
    void layerAroundAnchor(Lesson& lesson, const Piece& anchor, Face bottom) const;

    /// 3×3×3: turns `bottom` down and seats its four edges.
    void cross(Lesson& lesson, Face bottom) const;
    void corners(Lesson& lesson) const;
    void middleEdges(Lesson& lesson) const;

private:
    void seatByRepeating(Lesson& lesson, const Piece& corner) const;

    Algorithm m_rightHand{tr("Right-hand move"), u"R U R' U'",
                          tr("Repeat R U R' U' until the corner is seated, with its bottom colour down: %1 "
                             "here. The corners that are done stay as they are.")};
    Algorithm m_rightHandReversed{tr("Right-hand move, reversed"), u"U R U' R'",
                                  tr("R U R' U' would take many repeats, so do its reverse, U R U' R', until "
                                     "the corner is seated: %1 here.")};
    std::vector<Algorithm> m_cornerInserts{
        {tr("Right insert"), u"R U R'",
         tr("The corner’s bottom colour faces right. Raise its place on the right, turn the corner in, and "
            "lower it again.")},
        {tr("Front insert"), u"F' U' F",
         tr("The corner’s bottom colour faces you. Raise its place on the front, turn the corner in, and "
            "lower it again.")},
        {tr("Turn-over insert"), u"R U2 R' U' R U R'",
         tr("The corner’s bottom colour faces up. The first four turns make it face right, and the last "
            "three "
            "insert it.")}};
    std::vector<Algorithm> m_edgeInserts{
        {tr("Edge to the right"), u"R U' R' U' F' U F",
         tr("The edge belongs at the front right. This lifts the corner below that place, pairs it with the "
            "edge, and puts both in.")},
        {tr("Edge to the left"), u"L' U L U F U' F'",
         tr("The edge belongs at the front left. This lifts the corner below that place, pairs it with the "
            "edge, and puts both in.")}};
};

} // namespace cubewright::beginner
