#include "tests/core/share/browser.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace cubewright::test {

Browser::Browser()
{
    QStringList arguments{"--headless",
                          "--disable-gpu",
                          "--disable-quic",
                          "--no-first-run",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--remote-debugging-pipe",
                          "--user-data-dir=" + m_profile.path(),
                          "about:blank"};
#ifdef Q_OS_UNIX
    // Chromium does not start as root with its sandbox.
    if (geteuid() == 0)
        arguments.prepend("--no-sandbox");
#endif
    // It takes the protocol on descriptors 3 and 4.
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start("sh",
                    QStringList{"-c", R"(exec chromium "$@" 3<&0 4>&1 </dev/null >&2)", "sh"} + arguments);
    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    m_session =
        call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
    for (const char* domain : {"Page", "Runtime", "Log", "Network"})
        call(domain + QString(".enable"));
}

Browser::~Browser()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

void Browser::open(const QString& path, QSize size, bool isPhone)
{
    m_isPhone = isPhone;
    m_isLoaded = false;
    m_mishaps.clear();
    m_url = QUrl::fromLocalFile(path).toEncoded();
    call("Emulation.setDeviceMetricsOverride",
         {{"width", size.width()}, {"height", size.height()}, {"deviceScaleFactor", 1}, {"mobile", isPhone}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", isPhone}});
    call("Page.navigate", {{"url", m_url}});
    while (!m_isLoaded)
        nextMessage();
}

QJsonValue Browser::evaluate(const QString& expression)
{
    const QJsonObject answer = call(
        "Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
    if (answer.contains("exceptionDetails"))
        qFatal("%s", QJsonDocument(answer).toJson().constData());
    return answer["result"]["value"];
}

bool Browser::waitFor(const QString& condition)
{
    return evaluate(QString(R"((async () => {
        for (const end = Date.now() + 30000; !(%1) && Date.now() < end;)
            await new Promise(requestAnimationFrame);
        return Boolean(%1);
    })())")
                        .arg(condition))
        .toBool();
}

void Browser::drag(QPointF from, QPointF to)
{
    constexpr int steps = 4;
    point("mousePressed", "touchStart", from);
    for (int step = 1; from != to && step <= steps; ++step)
        point("mouseMoved", "touchMove", from + (to - from) * step / steps);
    point("mouseReleased", "touchEnd", to);
}

void Browser::click(const QString& id)
{
    const QJsonValue box =
        evaluate(QString("document.getElementById('%1').getBoundingClientRect().toJSON()").arg(id));
    const QPointF middle =
        QRectF(box["x"].toDouble(), box["y"].toDouble(), box["width"].toDouble(), box["height"].toDouble())
            .center();
    drag(middle, middle);
}

QImage Browser::screenshot()
{
    return QImage::fromData(
        QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1()));
}

void Browser::point(const char* mouseEvent, const char* touchEvent, QPointF where)
{
    const QJsonObject place{{"x", where.x()}, {"y", where.y()}};
    if (m_isPhone)
        call("Input.dispatchTouchEvent",
             {{"type", touchEvent},
              {"touchPoints", touchEvent == QByteArray("touchEnd") ? QJsonArray() : QJsonArray{place}}});
    else
        call("Input.dispatchMouseEvent", {{"type", mouseEvent},
                                          {"x", where.x()},
                                          {"y", where.y()},
                                          {"button", "left"},
                                          {"clickCount", 1}});
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    QJsonObject request{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    QJsonObject message;
    while (message.value("id") != m_lastId)
        message = nextMessage();
    if (message.contains("error"))
        qFatal("%s: %s", qPrintable(method), QJsonDocument(message).toJson().constData());
    return message["result"].toObject();
}

QJsonObject Browser::nextMessage()
{
    while (!m_received.contains('\0')) {
        if (!m_process.waitForReadyRead(60'000))
            qFatal("Chromium does not answer. Is it installed?");
        m_received += m_process.readAll();
    }
    const QByteArray text = m_received.first(m_received.indexOf('\0'));
    m_received.remove(0, text.size() + 1);
    const QJsonObject message = QJsonDocument::fromJson(text).object();
    const QString event = message["method"].toString();
    m_isLoaded = m_isLoaded || event == "Page.loadEventFired";
    if (event == "Runtime.exceptionThrown" ||
        (event == "Log.entryAdded" && message["params"]["entry"]["level"] == "error"))
        m_mishaps << text;
    if (const QString url = message["params"]["request"]["url"].toString();
        event == "Network.requestWillBeSent" && url != m_url && !url.startsWith("data:"))
        m_mishaps << url;
    return message;
}

} // namespace cubewright::test
