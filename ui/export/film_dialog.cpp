#include "ui/export/film_dialog.h"

#include "core/film/encoder.h"
#include "ui/export/film.h"
#include "ui/export/preview_dialog.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QPainter>
#include <QSpinBox>

namespace cubewright {
namespace {

class FilmDialog final : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(FilmDialog)

public:
    explicit FilmDialog(Workspace& workspace)
        : PreviewDialog(tr("Film"), workspace.window()), m_workspace(workspace),
          m_base(std::make_shared<const Film>(
              Film{workspace.document().puzzle(), workspace.viewport().plainSnapshot()}))
    {
        const int length = m_base->puzzle.timeline.length();
        m_subject = addChoice("subject", tr("S&how:"),
                              {{tr("The history"), static_cast<int>(FilmSubject::History)},
                               {tr("A solution"), static_cast<int>(FilmSubject::Solution)},
                               {tr("A slow turntable"), static_cast<int>(FilmSubject::Turntable)}});
        if (length == 0) {
            m_subject->removeItem(0);
            m_subject->setCurrentIndex(1);
        }
        m_first = addEntry("first", tr("F&rom entry:"), 1, length);
        m_last = addEntry("last", tr("&To entry:"), length, length);
        m_speed =
            addChoice("speed", tr("S&peed:"),
                      {{tr("Slow"), 0.5}, {tr("Normal"), 1.0}, {tr("Fast"), 2.0}, {tr("Very fast"), 5.0}});
        m_speed->setCurrentIndex(1);
        m_size = addChoice("size", tr("Si&ze:"),
                           {{tr("Small, 480 × 480"), QSize(480, 480)},
                            {tr("Square, 1080 × 1080"), QSize(1080, 1080)},
                            {tr("HD, 1280 × 720"), QSize(1280, 720)},
                            {tr("Full HD, 1920 × 1080"), QSize(1920, 1080)},
                            {tr("Upright, 720 × 1280"), QSize(720, 1280)}});
        m_size->setCurrentIndex(2);
        addBackgrounds();
        m_format = addChoice("format", tr("&Format:"),
                             {{tr("MP4, for phones and slides"), "mp4"},
                              {tr("WebM, for the web"), "webm"},
                              {tr("GIF, which loops"), "gif"}});
        m_moves->setObjectName("moves");
        form().addRow(m_moves);
        form().addRow(noteLabel(tr("The film sees the puzzle as you see it now.")));
        addOutput("save-film", tr("&Save Film…"), [this] { save(); });

        connect(m_first, &QSpinBox::valueChanged, m_last, &QSpinBox::setMinimum);
        for (QComboBox* choice : {m_subject, m_speed, m_size, m_background})
            connect(choice, &QComboBox::currentIndexChanged, this, &FilmDialog::refresh);
        for (QSpinBox* entry : {m_first, m_last})
            connect(entry, &QSpinBox::valueChanged, this, &FilmDialog::refresh);
        connect(m_moves, &QCheckBox::toggled, this, &FilmDialog::refresh);
        refresh();
    }

private:
    QComboBox* addChoice(const QString& name, const QString& label,
                         const QList<std::pair<QString, QVariant>>& items)
    {
        auto* box = new QComboBox;
        box->setObjectName(name);
        for (const auto& [text, value] : items)
            box->addItem(text, value);
        form().addRow(label, box);
        return box;
    }

    QSpinBox* addEntry(const QString& name, const QString& label, int value, int length)
    {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(std::min(1, length), length);
        box->setValue(value);
        form().addRow(label, box);
        return box;
    }

    void addBackgrounds()
    {
        const QColor usual = m_base->view.background;
        m_background = addChoice("background", tr("&Background:"),
                                 {{tr("As in the window"), usual},
                                  {tr("White"), QColor(Qt::white)},
                                  {tr("Black"), QColor(Qt::black)},
                                  {tr("Other…"), usual}});
        for (int index = 0; index < m_background->count(); ++index)
            m_background->setItemIcon(index, swatchOf(m_background->itemData(index).value<QColor>()));
        connect(m_background, &QComboBox::activated, this, [this](int index) {
            if (index < m_background->count() - 1)
                return;
            if (const QColor colour =
                    QColorDialog::getColor(m_background->currentData().value<QColor>(), this);
                colour.isValid()) {
                m_background->setItemData(index, colour);
                m_background->setItemIcon(index, swatchOf(colour));
                refresh();
            }
        });
    }

    /// The film as it is set up, made by whoever calls this: a long timeline is slow to copy.
    std::function<Film()> chosenFilm() const
    {
        return [base = m_base, subject = subject(), from = std::max(m_first->value() - 1, 0),
                to = m_last->value(), speed = m_speed->currentData().toDouble(),
                size = m_size->currentData().toSize(),
                background = m_background->currentData().value<QColor>(), showsMoves = m_moves->isChecked()] {
            Film film{base->puzzle, base->view, subject,    from,           std::max(from, to),
                      speed,        size,       showsMoves, base->offScreen};
            film.view.setBackground(background);
            return film;
        };
    }

    FilmSubject subject() const { return static_cast<FilmSubject>(m_subject->currentData().toInt()); }

    void refresh()
    {
        for (QSpinBox* entry : {m_first, m_last})
            form().setRowVisible(entry, subject() == FilmSubject::History);
        m_moves->setEnabled(subject() != FilmSubject::Turntable);
        if (const Result<QString> encoder = findEncoder(); !encoder)
            return showFault(encoder.error());
        showPreview([chosen = chosenFilm(), &solvers = m_workspace.solvers()](QSize pixels,
                                                                              const Progress& progress) {
            const Film film = chosen();
            return film.script(solvers, progress).and_then([&](const FilmScript& script) {
                const qint64 seconds = qRound64(script.seconds());
                const QString length =
                    QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
                return film
                    .still(script, script.posterSeconds(), film.size.scaled(pixels, Qt::KeepAspectRatio))
                    .transform([&](QImage image) {
                        // Its ground may be that of the dialog.
                        QPainter frame(&image);
                        frame.setPen(Qt::gray);
                        frame.drawRect(image.rect().adjusted(0, 0, -1, -1));
                        frame.end();
                        return Sketch{image, tr("Length: %1").arg(length)};
                    });
            });
        });
    }

    void save()
    {
        const QString ending = m_format->currentData().toString();
        const QString path = chooseTarget(this, windowTitle(), tr("%1 films").arg(ending.toUpper()),
                                          titleOf(m_workspace.document()) + '.' + ending);
        if (path.isEmpty())
            return;
        writeAsJob(m_workspace, path,
                   [path, chosen = chosenFilm(), &solvers = m_workspace.solvers()](const Progress& progress) {
                       return chosen().write(path, solvers, progress);
                   });
        accept();
    }

    Workspace& m_workspace;
    /// Of the puzzle and the view as they were when the dialog opened.
    std::shared_ptr<const Film> m_base;
    QComboBox* m_subject = nullptr;
    QSpinBox* m_first = nullptr;
    QSpinBox* m_last = nullptr;
    QComboBox* m_speed = nullptr;
    QComboBox* m_size = nullptr;
    QComboBox* m_background = nullptr;
    QComboBox* m_format = nullptr;
    QCheckBox* m_moves = new QCheckBox(tr("Show the &moves as a caption"));
};

} // namespace

void offerFilm(Workspace& workspace)
{
    FilmDialog(workspace).exec();
}

} // namespace cubewright
