#pragma once

#include <QImage>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace cubewright::test {

/// Headless Chromium with one tab, driven through its DevTools protocol over a pipe.
class Browser {
public:
    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// Shows a local file, and waits until it has loaded.
    void open(const QString& path, QSize size, bool isPhone = false);

    /// The value of a JavaScript expression, or of the promise that it makes.
    QJsonValue evaluate(const QString& expression);
    /// Whether a condition comes to hold within half a minute.
    bool waitFor(const QString& condition);

    /// With a finger on a phone, and otherwise with the mouse.
    void drag(QPointF from, QPointF to);
    void click(const QString& id);

    QImage screenshot();

    /// Since the page was opened: what it has thrown or been refused, and each address other than its own
    /// that it has asked for.
    const QStringList& mishaps() const { return m_mishaps; }

private:
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    QJsonObject nextMessage();
    void point(const char* mouseEvent, const char* touchEvent, QPointF where);

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_received;
    QString m_session;
    QString m_url;
    QStringList m_mishaps;
    int m_lastId = 0;
    bool m_isPhone = false;
    bool m_isLoaded = false;
};

} // namespace cubewright::test
