#include "ui/lab/lab_panel.h"

#include "core/messages/notation_messages.h"
#include "ui/lab/trial_view.h"
#include "ui/plot/plot.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QTabWidget>

namespace cubewright {

LabPanel::LabPanel(Workspace& workspace, History& history, const Panel& panel)
    : Activity(workspace), m_workspace(workspace), m_progress(new QProgressBar), m_status(noteLabel()),
      m_shares(new Plot(tr("Scrambles that it solves, by seconds of training"))),
      m_losses(new Plot(tr("Loss, by seconds"))),
      m_solved(new Plot(tr("Solved without search, by scramble length"))),
      m_trial(new TrialView(workspace, history))
{
    setMinimumWidth(370);
    m_progress->setAccessibleName(tr("Progress of the training"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_status->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_losses->setObjectName("losses");
    m_solved->setObjectName("solved-by-depth");
    m_shares->setObjectName("solved-by-time");
    for (Plot* plot : {m_shares, m_solved}) {
        plot->setYRange(0, 100);
        plot->setYFormat([](double percent) { return tr("%1%").arg(percent); });
    }

    auto* column = new QVBoxLayout(this);
    column->addLayout(makePlanRow());
    column->addLayout(makeButtons());
    column->addWidget(m_progress);
    column->addWidget(m_status);
    column->addWidget(makePlots(), 1);
    column->addWidget(m_trial);
    startAfresh(std::min(workspace.model().shape().cubeSize().value_or(3), 3));
    connect(&panel, &Panel::openChanged, this, [this](bool open) {
        open ? begin() : end();
        // Nothing uses the processor out of sight.
        if (!open)
            m_experiment->pause();
    });
}

std::optional<UnsavedWork> LabPanel::unsavedWork()
{
    if (!m_experiment || m_experiment->report().network->experience == m_savedExperience)
        return std::nullopt;
    return UnsavedWork{tr("Save the network that you have trained?"),
                       [this](const std::function<void()>& then) { save(then); }};
}

QLayout* LabPanel::makePlanRow()
{
    m_size = new QComboBox;
    m_size->setObjectName("lab-size");
    for (const int size : {2, 3})
        m_size->addItem(sizeName(size), size);
    connect(m_size, &QComboBox::activated, this, [this] {
        if (const int size = m_size->currentData().toInt(); size != m_experiment->report().network->size())
            startAfresh(size);
    });
    m_minutes = new QSpinBox;
    m_minutes->setRange(1, 24 * 60);
    m_minutes->setSuffix(tr(" min"));

    auto* row = new QHBoxLayout;
    for (const auto& [text, field] :
         {std::pair<QString, QWidget*>(tr("Cube:"), m_size), {tr("Train for:"), m_minutes}}) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        field->setAccessibleName(text);
        row->addWidget(label);
        row->addWidget(field, 1);
    }
    return row;
}

QWidget* LabPanel::makePlots()
{
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    const auto add = [tabs](const QString& title, Plot* plot, const QString& explanation) {
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins(0, 6, 0, 0);
        column->addWidget(plot, 1);
        column->addWidget(noteLabel(explanation));
        tabs->addTab(page, title);
    };
    add(tr("Solved"), m_shares,
        tr("It is tested on fresh scrambles of every length, and may only make its favourite move. Higher is "
           "better."));
    add(tr("By Length"), m_solved,
        tr("It masters short scrambles first. Watch the bars spread to the right."));
    add(tr("Loss"), m_losses,
        tr("The loss is how wrong its guesses are: of the moves still to go, and of the move that undoes the "
           "last one. "
           "It rises when the scrambles get longer, so the network can be improving while the loss does not "
           "fall."));
    return tabs;
}

QLayout* LabPanel::makeButtons()
{
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& clicked) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, clicked);
        row->addWidget(button);
        return button;
    };
    m_train = add("train", {}, [this] {
        m_trial->forgetVerdict();
        m_experiment->isTraining() ? m_experiment->pause()
                                   : m_experiment->train(std::chrono::minutes(m_minutes->value()));
    });
    add("forget", tr("Start Over"), [this] { startAfresh(m_experiment->report().network->size()); });
    add("save-network", tr("Save…"), [this] { save(); });
    add("load-network", tr("Load…"), [this] { load(); });
    return row;
}

void LabPanel::replaceNetwork(learned::Network network)
{
    const auto replace = [this, network = std::move(network)] {
        m_trial->forgetVerdict();
        m_savedExperience = network.experience;
        m_minutes->setValue(network.size() == 2 ? 1 : 5);
        m_experiment = std::make_unique<Experiment>(network);
        connect(m_experiment.get(), &Experiment::changed, this, &LabPanel::refresh);
        connect(m_experiment.get(), &Experiment::failed, &m_workspace, &Workspace::showError);
        refresh();
    };
    const std::optional<UnsavedWork> work = unsavedWork();
    const SaveAnswer answer = work ? askWhetherToSave(this, work->question) : SaveAnswer::Discard;
    if (answer == SaveAnswer::Save)
        work->save(replace);
    else if (answer == SaveAnswer::Discard)
        replace();
    refresh();
}

void LabPanel::startAfresh(int size)
{
    Random random(QRandomGenerator::global()->generate64());
    replaceNetwork({size, random});
}

void LabPanel::save(const std::function<void()>& then)
{
    const QString path =
        chooseTarget(this, tr("Save the Network"), tr("Networks"),
                     QString("%1x%1x%1.network").arg(m_experiment->report().network->size()));
    if (path.isEmpty())
        return;
    const std::shared_ptr network = m_experiment->report().network;
    writeAsJob(
        m_workspace, path, [network, path](const Progress&) { return network->save(path); },
        [this, network, then] {
            m_savedExperience = network->experience;
            if (then)
                then();
        });
}

void LabPanel::load()
{
    for (const QString& path : chooseFiles(this, tr("Load a Network"), tr("Networks") + " (*.network)")) {
        if (Result<learned::Network> network = learned::Network::load(path))
            replaceNetwork(*std::move(network));
        else
            m_workspace.showError(network.error());
    }
}

void LabPanel::refresh()
{
    const learned::TrainingReport& report = m_experiment->report();
    const qint64 experience = report.network->experience;
    const bool training = m_experiment->isTraining();
    m_size->setCurrentIndex(m_size->findData(report.network->size()));
    m_minutes->setEnabled(!training && !m_experiment->isPaused());
    m_train->setIcon(icon(training ? "pause" : "play"));
    m_train->setText(training ? tr("Pause") : m_experiment->isPaused() ? tr("Resume") : tr("Train"));
    m_progress->setValue(qRound(100 * report.fraction));

    QString status = experience == 0 ? tr("This network knows nothing yet. It learns from the rules alone, "
                                          "by scrambling a solved cube.")
                                     : tr("It has studied %L1 positions.").arg(experience);
    if (training && report.depth > 0)
        status += ' ' + tr("Its scrambles are now %n move(s) long.", nullptr, report.depth);
    const QList<QPointF>& solved = m_experiment->solvedShares();
    if (solved.size() > 1)
        status = tr("It solves %1% of its tests, and began with %2%.")
                     .arg(qRound(solved.last().y()))
                     .arg(qRound(solved.first().y())) +
                 ' ' + status;
    m_status->setText(status);
    m_shares->setSeries({{{}, solved}});

    QList<QPointF> shares;
    for (const double share : report.solvedByDepth)
        shares << QPointF(static_cast<double>(shares.size() + 1), 100 * share);
    m_solved->setSeries({{{}, shares, Plot::Style::Bars}});
    // The first losses dwarf the rest, so they slide out of view.
    const qsizetype first = m_experiment->valueLosses().size() / 10;
    m_losses->setSeries({{tr("Moves to go"), m_experiment->valueLosses().mid(first)},
                         {tr("Undoing"), m_experiment->undoLosses().mid(first)}});
    m_trial->setNetwork(report.network);
}

} // namespace cubewright
