#pragma once

#include <QWidget>

namespace cubewright {

class Plot;
class SessionModel;

/// A session's trend and histogram. They are worked out only while they are on show.
class Charts : public QWidget {
    Q_OBJECT

public:
    explicit Charts(const SessionModel& model, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const SessionModel& m_model;
    Plot* m_trend;
    Plot* m_histogram;
};

} // namespace cubewright
