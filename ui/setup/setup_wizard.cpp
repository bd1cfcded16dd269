#include "ui/setup/setup_wizard.h"

#include "ui/forms/eatery_list.h"
#include "ui/setup/city_step.h"
#include "ui/setup/map_chooser.h"
#include "ui/setup/save_step.h"
#include "ui/setup/step_rail.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QStackedWidget>

namespace tiffin::ui {

SetupWizard::SetupWizard(Founder found, const QString& database, QWidget* parent)
    : QWidget(parent),
      m_found(std::move(found)),
      m_rail(
          new StepRail(tr("New workspace"), {tr("City"), tr("Street map"), tr("Restaurants"), tr("Save")})),
      m_title(new Label({}, TextStyle::Display)),
      m_lead(mutedLabel({}, TextStyle::Body)),
      m_pages(new QStackedWidget),
      m_city(new CityStep),
      m_map(new MapChooser(m_job)),
      m_eateries(new EateryList),
      m_save(new SaveStep(database)),
      m_back(new QPushButton),
      m_next(new QPushButton)
{
    m_title->setObjectName("stepTitle");
    m_lead->setWordWrap(true);
    m_back->setObjectName("back");
    m_next->setObjectName("next");
    m_back->setMinimumWidth(88);
    m_next->setMinimumWidth(110);
    for (auto* page : std::initializer_list<QWidget*>{m_city, m_map, m_eateries, m_save})
        m_pages->addWidget(page);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_rail);
    row->addWidget(makeBody(), 1);

    connect(m_next, &QPushButton::clicked, this, &SetupWizard::next);
    connect(m_back, &QPushButton::clicked, this, &SetupWizard::back);
    connect(m_map, &MapChooser::loaded, this, &SetupWizard::takeMap);
    connect(m_map, &MapChooser::fileChanged, this, &SetupWizard::nameButtons);
    connect(&m_job, &Job::runningChanged, this, &SetupWizard::nameButtons);
    goTo(Step::City);
}

SetupWizard::~SetupWizard()
{
    // It refers to the job, which would otherwise go first.
    hide();
    delete m_map;
}

QWidget* SetupWizard::makeBody()
{
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    auto* progress = new JobBar(m_job);
    auto keepRoom = progress->sizePolicy();
    keepRoom.setRetainSizeWhenHidden(true);
    progress->setSizePolicy(keepRoom);
    buttons->addWidget(progress, 1);
    buttons->addSpacing(24);
    buttons->addWidget(m_back);
    buttons->addWidget(m_next);

    auto* body = new QWidget;
    setVariant(body, Variant::Panel);
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(32, 28, 32, 20);
    column->setSpacing(6);
    column->addWidget(m_title);
    column->addWidget(m_lead);
    column->addSpacing(14);
    column->addWidget(m_pages, 1);
    column->addSpacing(10);
    column->addLayout(buttons);
    return body;
}

void SetupWizard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        auto* focused = qobject_cast<QPushButton*>(focusWidget());
        (focused ? focused : m_next)->click();
    } else if (event->key() == Qt::Key_Escape && m_job.isRunning()) {
        m_job.cancel();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SetupWizard::goTo(Step step)
{
    const std::array<std::pair<QString, QString>, 4> words{{
        {tr("Where do you deliver?"),
         tr("A workspace holds your restaurants, couriers, customers and orders.")},
        {tr("Add a street map"), tr("It gives address search and true ride times, offline. Without one, "
                                    "times are by the straight line.")},
        {tr("Which restaurants do you work with?"),
         tr("Tick them here, or add and import them later. Hours that are not understood are flagged, never "
            "guessed.")},
        {tr("Ready to save"), tr("The console then opens, and offers to import your menus and couriers.")},
    }};
    const int index = static_cast<int>(m_step = step);
    if (step == Step::Save) {
        m_plan.eateries = hasEateries() ? m_eateries->ticked() : std::vector<geo::Eatery>();
        m_save->present(m_plan);
    }
    m_rail->setSkipped(static_cast<int>(Step::Map), !m_plan.map);
    m_rail->setSkipped(static_cast<int>(Step::Eateries), m_plan.eateries.empty());
    m_rail->setCurrent(index);
    m_title->setText(words[index].first);
    m_lead->setText(words[index].second);
    m_pages->setCurrentIndex(index);
    setFocusProxy(m_pages->currentWidget());
    setFocus();
    nameButtons();
}

void SetupWizard::next()
{
    switch (m_step) {
    case Step::City:
        if (const auto city = m_city->read()) {
            m_plan.city = *city;
            goTo(Step::Map);
            m_map->setCity(*city);
        }
        return;
    case Step::Map:
        return m_map->hasFile() ? m_map->load() : takeMap(nullptr);
    case Step::Eateries:
        return goTo(Step::Save);
    case Step::Save:
        return save();
    }
}

void SetupWizard::back()
{
    m_job.abandon();
    if (m_step == Step::City)
        emit abandoned();
    else if (m_step == Step::Save && !hasEateries())
        goTo(Step::Map);
    else
        goTo(static_cast<Step>(static_cast<int>(m_step) - 1));
}

void SetupWizard::takeMap(const std::shared_ptr<const geo::StreetMap>& map)
{
    if (std::exchange(m_plan.map, map) != map && map)
        m_eateries->setEateries(map->eateries);
    goTo(hasEateries() ? Step::Eateries : Step::Save);
}

void SetupWizard::save()
{
    if (m_job.isRunning())
        return;
    m_plan.database = m_save->database();
    m_job.start(std::bind_front(m_found, m_plan), [this](const Result<CityId>& city) {
        if (city)
            emit founded(m_plan.database, *city);
        else
            m_save->complain(city.error().message);
    });
}

void SetupWizard::nameButtons()
{
    m_back->setText(m_step == Step::City ? tr("Cancel") : tr("Back"));
    // A save that has begun may yet succeed, so its outcome must be heard.
    m_back->setEnabled(m_step != Step::Save || !m_job.isRunning());
    const bool skips = m_step == Step::Map && !m_map->hasFile();
    setVariant(m_next, skips ? Variant::Plain : Variant::Primary);
    if (m_step == Step::Save)
        m_next->setText(tr("Create workspace"));
    else
        m_next->setText(skips ? tr("Go on without a map") : tr("Next"));
}

} // namespace tiffin::ui
