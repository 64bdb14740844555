#include "ui/export/sharing.h"

#include "core/export/export.h"
#include "core/export/web_page.h"
#include "ui/export/diagram_dialog.h"
#include "ui/export/film_dialog.h"
#include "ui/jobs/visible_job.h"
#include "ui/viewport/off_screen.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QButtonGroup>
#include <QCheckBox>
#include <QClipboard>
#include <QDesktopServices>
#include <QFormLayout>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>

namespace cubewright {
namespace {

class Sharing final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    explicit Sharing(Workspace& workspace) : QObject(&workspace), m_workspace(workspace)
    {
        workspace.menu(Menu::File)->addSeparator();
        QMenu* menu = workspace.menu(Menu::File)->addMenu(icon("share"), tr("S&hare"));
        workspace.addAction(menu, "share-page", tr("&Web Page That Anyone Can Play…"), {},
                            [this] { offerPage(); });
        workspace.addAction(menu, "share-film", tr("&Film…"), {}, [&workspace] { offerFilm(workspace); });
        workspace.addAction(menu, "share-diagram", tr("&Diagram…"), {},
                            [&workspace] { offerDiagram(workspace); });
        workspace.enableWhileShown(menu->menuAction());
        connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
            if (change.opened)
                m_message.clear();
        });
    }

private:
    QButtonGroup* addHandovers(QFormLayout* form) const
    {
        auto* group = new QButtonGroup(form);
        auto* column = new QVBoxLayout;
        const bool isSolved = m_workspace.model().isSolved();
        for (const auto& [handover, text] : {std::pair(Handover::Scrambled, tr("S&crambled")),
                                             {Handover::Solved, tr("So&lved")},
                                             {Handover::AsItIs, tr("&As it is now")}}) {
            if (handover == Handover::AsItIs && isSolved)
                continue;
            auto* button = new QRadioButton(text);
            button->setObjectName(handoverKeys[static_cast<int>(handover)]);
            button->setChecked(handover == (isSolved ? Handover::Scrambled : Handover::AsItIs));
            group->addButton(button, static_cast<int>(handover));
            column->addWidget(button);
        }
        form->addRow(tr("It starts:"), column);
        return group;
    }

    void offerPage()
    {
        const PuzzleModel& model = m_workspace.model();
        if (const Result<void> suited = WebPage::suits(model.shape()); !suited)
            return m_workspace.showError(suited.error());
        QDialog dialog(m_workspace.window());
        dialog.setWindowTitle(tr("Share as a Web Page"));
        auto* form = new QFormLayout(&dialog);
        form->setSpacing(10);
        form->addRow(noteLabel(tr("One file to send by mail or chat. It opens in any browser, on a phone "
                                  "too, and needs no internet."),
                               QPalette::WindowText));
        const QButtonGroup* handovers = addHandovers(form);
        QPlainTextEdit* message = textArea(m_message, Card::maxMessageLength);
        message->setObjectName("message");
        message->setMinimumWidth(340);
        message->setPlaceholderText(tr("Appears when the puzzle is solved"));
        form->addRow(tr("&Message:"), message);
        auto* withCard = new QCheckBox(tr("Show the car&d"));
        withCard->setEnabled(!model.design().card.isEmpty());
        withCard->setChecked(withCard->isEnabled());
        form->addRow(withCard);
        if (!withCard->isEnabled())
            form->addRow(noteLabel(tr("Design > Card adds a greeting, and whom it is to and from.")));
        auto* opens = new QCheckBox(tr("&Open the page when it is saved"));
        form->addRow(opens);
        QDialogButtonBox* buttons = okAndCancel(dialog);
        buttons->button(QDialogButtonBox::Ok)->setText(tr("&Save Page…"));
        form->addRow(buttons);
        const bool isAccepted = dialog.exec() == QDialog::Accepted;
        m_message = message->toPlainText().trimmed();
        if (isAccepted)
            savePage(static_cast<Handover>(handovers->checkedId()), withCard->isChecked(),
                     opens->isChecked());
    }

    void savePage(Handover handover, bool withCard, bool opens)
    {
        const QString title = titleOf(m_workspace.document());
        const QString path =
            chooseTarget(m_workspace.window(), tr("Share as a Web Page"), tr("Web pages"), title + ".html");
        if (path.isEmpty())
            return;
        const auto write = [=, puzzle = m_workspace.document().puzzle(), message = m_message,
                            &solvers = m_workspace.solvers()](const Progress& progress) {
            return challengeOf(puzzle, handover, solvers, progress.part(0, 0.5))
                .and_then([&](const Challenge& challenge) {
                    const ExportOptions options{.title = title,
                                                .card = withCard ? puzzle.design.card : Card(),
                                                .challenge = challenge,
                                                .message = message};
                    return exportPuzzle({challenge.start, puzzle.look(), puzzle.design.style}, path, options,
                                        progress.part(0.5, 1));
                });
        };
        writeAsJob(m_workspace, path, write, [path, opens] {
            if (opens)
                QDesktopServices::openUrl(QUrl::fromLocalFile(path));
        });
    }

    Workspace& m_workspace;
    /// What was last typed for this puzzle's page.
    QString m_message;
};

} // namespace

void installSharing(Workspace& workspace)
{
    new Sharing(workspace);
}

void installCopyImage(Workspace& workspace)
{
    const auto copy = [&workspace] {
        const Viewport& viewport = workspace.viewport();
        VisibleJob::start(
            workspace.window(), Sharing::tr("Copying…"),
            [snapshot = viewport.markedSnapshot(), look = workspace.model().look(),
             size = viewport.size() * std::max(viewport.devicePixelRatioF(), 1.5), offScreen = OffScreen()](
                const Progress& progress) { return offScreen.render(snapshot, look, size, progress); },
            [&workspace](const QImage& image) {
                QApplication::clipboard()->setImage(image);
                workspace.showStatus(Sharing::tr("Copied the view as an image."));
            });
    };
    workspace.enableWhileShown(workspace.addAction(workspace.menu(Menu::Edit), "copy-image",
                                                   Sharing::tr("Copy &Image"), Qt::CTRL | Qt::ALT | Qt::Key_C,
                                                   copy));
}

} // namespace cubewright
