#include "core/scan/reading_messages.h"

#include "core/messages/notation_messages.h"
#include "core/messages/repair_messages.h"
#include "core/messages/state_messages.h"

#include <QCoreApplication>
#include <QLocale>
#include <algorithm>
#include <set>

namespace cubewright {
namespace {

using Flaw = Reading::Flaw;

QString listed(const QStringList& items)
{
    return QLocale().createSeparatedList(items);
}

class ReadingMessages {
    Q_DECLARE_TR_FUNCTIONS(ReadingMessages)

public:
    explicit ReadingMessages(const Reading& reading, QStringList names = {})
        : m_reading(reading), m_names(std::move(names)), m_size(reading.painting.size)
    {
    }

    QString flawInPhotos() const
    {
        switch (m_reading.flaw) {
        case Flaw::None: return {};
        case Flaw::NoCube: return tr("No face of a cube was found in any of the photos.");
        case Flaw::SizeInDoubt: return sizeInDoubt();
        case Flaw::FacesMissing: return (repeats() << missing()).join(' ');
        case Flaw::Misfit:
            return tr("These photos do not fit together as one cube. %1 fits worst: its grid may be off, or "
                      "the cube was turned between photos.")
                .arg(namesOf(m_reading.suspect).value(0));
        case Flaw::SeveralFit:
            return tr("More than one cube fits these photos. To decide it, add a photo of a corner that "
                      "shows the face in %1 with two of its neighbours.")
                .arg(namesOf(m_reading.suspect).value(0));
        case Flaw::Impossible: return impossible();
        }
        return {};
    }

    QString flawInVideo() const
    {
        switch (m_reading.flaw) {
        case Flaw::None: return {};
        case Flaw::NoCube: return tr("No face of a cube was found in the video.");
        case Flaw::SizeInDoubt: return sizeInDoubt();
        case Flaw::FacesMissing:
            return hasCentres()
                       ? tr("The video never shows these centres clearly: %1.").arg(listed(missingColours()))
                       : tr("The video shows only %n of the six faces clearly.", nullptr, seenCount());
        case Flaw::Misfit:
            return tr("The faces in the video do not fit together as one cube. Turn the whole cube, and none "
                      "of its layers.");
        case Flaw::SeveralFit:
            return tr("More than one cube fits the video. Show some corners too, with three faces in view.");
        case Flaw::Impossible: return impossible();
        }
        return {};
    }

    QString nextToShow() const
    {
        switch (m_reading.flaw) {
        case Flaw::NoCube: return tr("Hold your cube in front of the camera, and turn it slowly.");
        case Flaw::SizeInDoubt: return tr("Show a whole face, with no finger on it.");
        case Flaw::FacesMissing:
            return hasCentres()
                       ? tr("Centres still to show: %1.").arg(listed(missingColours()))
                       : (tr("%n side(s) to go.", nullptr, 6 - seenCount()) + ' ' + wayToMissingSide())
                             .trimmed();
        case Flaw::Misfit:
            return tr("The sides do not fit together yet. Go round once more, without turning a layer.");
        case Flaw::SeveralFit: return tr("Show a corner or two, with three faces in view.");
        case Flaw::Impossible: return tr("No turns could solve this cube. Stop the camera to see why.");
        case Flaw::None: break;
        }
        if (m_reading.doubtful.empty())
            return tr("The cube is certain.");
        return hasCentres() ? tr("Show the %1 centre again, square on and clear of glare.")
                                  .arg(colourName(centreOf(faceOf(m_size, m_reading.doubtful.front()))))
                            : tr("Show the sides that have a ? again, square on and clear of glare.");
    }

    QStringList remarks() const
    {
        QStringList sentences;
        QStringList unused;
        for (int source = 0; source < m_names.size(); ++source) {
            if (!m_reading.shows(source))
                unused << m_names[source];
        }
        if (!unused.isEmpty() && m_reading.flaw != Flaw::NoCube)
            sentences << tr("Left out, because they show no face of this %1: %2.")
                             .arg(sizeName(m_size), listed(unused));
        if (m_reading.isMirrored && m_reading.flaw != Flaw::FacesMissing && m_reading.flaw != Flaw::Misfit)
            sentences << tr("The pictures were taken for mirror images, as from a selfie camera, because the "
                            "cube then has the usual colour scheme.");
        if (m_reading.oddMirror)
            sentences << tr("%1 was taken for a mirror image, because it then fits.")
                             .arg(m_names.value(*m_reading.oddMirror));
        return sentences;
    }

private:
    bool hasCentres() const { return m_size % 2 == 1; }
    int seenCount() const
    {
        return static_cast<int>(
            std::ranges::count_if(allFaces, [this](Face face) { return m_reading.isSeen(face); }));
    }
    Colour centreOf(Face face) const
    {
        return m_reading.painting.colours[positionOf(m_size, {face, m_size / 2, m_size / 2})];
    }

    QStringList namesOf(Face face) const
    {
        std::set<int> sources;
        for (const Reading::Shown& shown : m_reading.shown) {
            if (shown.face == face)
                sources.insert(shown.source);
        }
        QStringList names;
        for (const int source : sources)
            names << m_names.value(source);
        return names;
    }

    QStringList missingColours() const
    {
        QStringList names;
        for (Colour colour = 0; colour < colourCount; ++colour) {
            if (std::ranges::none_of(allFaces, [&](Face face) { return centreOf(face) == colour; }))
                names << colourName(colour);
        }
        return names;
    }

    QStringList repeats() const
    {
        QStringList sentences;
        for (const Face face : allFaces) {
            const QStringList names = namesOf(face);
            const auto count = static_cast<int>(names.size());
            if (count > 1 && hasCentres())
                sentences << tr("%n photo(s) show the %1 centre: %2.", nullptr, count)
                                 .arg(colourName(centreOf(face)), listed(names));
            else if (count > 1)
                sentences << tr("%n photo(s) show the same face: %1.", nullptr, count).arg(listed(names));
        }
        return sentences;
    }

    QString missing() const
    {
        return hasCentres() ? tr("No photo shows the %1 centre(s).", nullptr,
                                 static_cast<int>(missingColours().size()))
                                  .arg(listed(missingColours()))
                            : tr("%n face(s) are in no photo.", nullptr, 6 - seenCount());
    }

    QString wayToMissingSide() const
    {
        if (!m_reading.newest)
            return {};
        const std::array ways{
            tr("Next, show the one that is on top."), tr("Next, show the one on the right of the picture."),
            tr("Next, show the one underneath."), tr("Next, show the one on the left of the picture.")};
        for (const int heading : {1, 3, 0, 2}) {
            if (!m_reading.isSeen(m_reading.newest->neighbours[heading]))
                return ways[heading];
        }
        return tr("Next, show the one at the back.");
    }

    QString sizeInDoubt() const
    {
        return tr("The size is in doubt: this may be a %1 or a %2. Say which it is.")
            .arg(sizeName(m_size), sizeName(m_reading.rivalSize));
    }

    QString impossible() const
    {
        return tr("The cube reads as %1, which is impossible. %2")
            .arg(QString::fromStdString(m_reading.painting.text()), diagnosisOf(m_reading.painting));
    }

    const Reading& m_reading;
    QStringList m_names;
    int m_size;
};

} // namespace

QString flawInPhotos(const Reading& reading, const QStringList& names)
{
    return ReadingMessages(reading, names).flawInPhotos();
}

QString flawInVideo(const Reading& reading)
{
    return ReadingMessages(reading).flawInVideo();
}

QString nextToShow(const Reading& reading)
{
    return ReadingMessages(reading).nextToShow();
}

QStringList remarksOn(const Reading& reading, const QStringList& names)
{
    return ReadingMessages(reading, names).remarks();
}

} // namespace cubewright
