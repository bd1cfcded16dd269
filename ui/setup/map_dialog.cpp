#include "ui/setup/map_dialog.h"

#include "client/map_coverage.h"
#include "ui/setup/map_chooser.h"

#include <QScreen>

namespace tiffin::ui {

MapDialog::MapDialog(Client& client, Saver save, QWidget* parent)
    : FormDialog(client.streetMap()->streets.empty() ? tr("Add a street map") : tr("Replace the street map"),
                 tr("Use this map"), parent),
      m_client(client),
      m_save(std::move(save)),
      m_chooser(new MapChooser(m_job))
{
    // With room for a region's towns from the start, since it would grow off the screen.
    setMinimumSize(680, std::min(560, screen()->availableSize().height() - 48));
    addParagraph(tr("Orders, restaurants and couriers stay as they are, and work goes on meanwhile."));
    form().addWide(m_chooser);
    auto* progress = new JobBar(m_job);
    // The dialog's own button cancels.
    progress->findChild<QWidget*>("cancelJob")->hide();
    form().addWide(progress);
    m_chooser->setCity(client.view().city());
    m_chooser->setFocus();
    connect(this, &FormDialog::submitted, m_chooser, &MapChooser::load);
    connect(m_chooser, &MapChooser::loaded, this, &MapDialog::take);
}

MapDialog::~MapDialog()
{
    // It refers to the job, which would otherwise go first.
    hide();
    delete m_chooser;
}

void MapDialog::take(const std::shared_ptr<const geo::StreetMap>& map)
{
    const auto warning = checkCoverage(*map, m_client.view());
    if (!warning)
        return refuse(warning.error().message);
    if (!warning->isEmpty() && std::exchange(m_warnedOf, map) != map)
        return refuse(tr("%1 Choose a wider area, or confirm again to use it anyway.").arg(*warning));
    m_job.start([save = m_save, map](const Progress& progress) { return save(*map, progress); },
                [this](const Result<>& saved) { saved ? accept() : refuse(saved.error().message); });
}

} // namespace tiffin::ui
