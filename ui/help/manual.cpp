#include "ui/help/manual.h"

#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace cubewright {
namespace {

constexpr int widestImage = 640;

/// Shows Markdown, with what Qt leaves out: anchors at the headings, images that fit, and room to read.
class ManualPage final : public QTextBrowser {
public:
    ManualPage()
    {
        setOpenExternalLinks(true);
        setMinimumWidth(widestImage + 60);
    }

protected:
    QVariant loadResource(int type, const QUrl& name) override
    {
        const QVariant bytes = QTextBrowser::loadResource(type, name);
        QImage image =
            type == QTextDocument::ImageResource ? QImage::fromData(bytes.toByteArray()) : QImage();
        if (image.width() <= widestImage)
            return bytes;
        image = image.scaledToWidth(qRound(widestImage * devicePixelRatioF()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
        return image;
    }

    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        document()->setDocumentMargin(18);
        static const QRegularExpression punctuation(R"([^\w -])",
                                                    QRegularExpression::UseUnicodePropertiesOption);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            if (QTextTable* table = cursor.currentTable()) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                if (format != table->format())
                    table->setFormat(format);
            } else if (block.blockFormat().headingLevel() > 0) {
                QTextBlockFormat room;
                room.setTopMargin(16);
                room.setBottomMargin(6);
                cursor.mergeBlockFormat(room);
                QTextCharFormat anchor;
                anchor.setAnchor(true);
                anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(u' ', u'-')});
                cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
                cursor.mergeCharFormat(anchor);
            }
        }
        scrollToAnchor(name.fragment());
    }
};

class Manual final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    Manual(const QDir& folder, QWidget* parent) : QDialog(parent)
    {
        setObjectName("manual-window");
        setWindowTitle(tr("Manual"));
        auto* contents = new QListWidget;
        contents->setAccessibleName(tr("Contents"));
        contents->setFixedWidth(200);
        contents->setSpacing(2);
        contents->setWordWrap(true);
        auto* page = new ManualPage;
        page->setAccessibleName(windowTitle());

        // What a newcomer needs comes first.
        QStringList files{"guide.md", "course.md", "solving.md", "my-cube.md", "puzzles.md", "sharing.md"};
        files += folder.entryList({"*.md"});
        files.removeDuplicates();
        for (const QString& name : std::as_const(files)) {
            if (QFile file(folder.filePath(name)); file.open(QIODevice::ReadOnly)) {
                auto* item =
                    new QListWidgetItem(QString::fromUtf8(file.readLine()).mid(2).trimmed(), contents);
                item->setData(Qt::UserRole, QUrl::fromLocalFile(file.fileName()));
            }
        }
        connect(contents, &QListWidget::currentItemChanged, page,
                [page](const QListWidgetItem* item) { page->setSource(item->data(Qt::UserRole).toUrl()); });
        connect(page, &QTextBrowser::sourceChanged, contents, [contents](const QUrl& source) {
            const QSignalBlocker quiet(contents);
            for (int row = 0; row < contents->count(); ++row) {
                if (contents->item(row)->data(Qt::UserRole).toUrl().fileName() == source.fileName())
                    contents->setCurrentRow(row);
            }
        });
        contents->setCurrentRow(0);

        auto* row = new QHBoxLayout(this);
        row->addWidget(contents);
        row->addWidget(page);
        resize(960, 640);
    }
};

} // namespace

void showManual(Workspace& workspace)
{
    const QDir folder(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" MANUAL_FOLDER));
    if (!folder.exists("guide.md"))
        return workspace.showError(
            Manual::tr("The manual is not installed in “%1”.").arg(QDir::toNativeSeparators(folder.path())));
    auto* manual = workspace.window()->findChild<QDialog*>("manual-window");
    if (!manual)
        manual = new Manual(folder, workspace.window());
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace cubewright
