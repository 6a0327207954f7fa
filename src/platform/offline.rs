//! The service worker and updates.

use super::optional::property;
use gloo::events::EventListener;
use gloo::utils::{document, window};
use js_sys::Promise;
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Event, EventTarget, MessageEvent, ServiceWorker, ServiceWorkerContainer,
    ServiceWorkerRegistration, ServiceWorkerState,
};
use yew::{Callback, TargetCast};

/// What is known of the offline copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Whether the app's page and its program are in the cache.
    Ready(bool),
    UpdateReady,
}

fn container() -> ServiceWorkerContainer {
    window().navigator().service_worker()
}

/// Reports news for as long as the page lives.
pub async fn watch(tell: Callback<News>) {
    if property(&window().navigator(), "serviceWorker").is_none() {
        return;
    }
    let Some(registration) = registration_from(container().register("sw.js")).await else {
        tell.emit(News::Ready(false));
        return;
    };
    let watcher = Rc::new(Watcher {
        registration,
        first: container()
            .controller()
            .map_or_else(OnceCell::new, OnceCell::from),
        tell,
    });
    watcher.listen(&container(), "message", Watcher::hear_check);
    watcher.listen(&container(), "controllerchange", |watcher, _| {
        watcher.look()
    });
    watcher.listen(&watcher.registration, "updatefound", |watcher, _| {
        watcher.follow_download()
    });
    watcher.listen(&document(), "visibilitychange", |watcher, _| {
        watcher.come_back()
    });
    watcher.listen(&window(), "online", |watcher, _| watcher.come_back());
    watcher.look();
    watcher.follow_download();
}

async fn registration_from(promise: Promise) -> Option<ServiceWorkerRegistration> {
    JsFuture::from(promise).await.ok()?.dyn_into().ok()
}

struct Watcher {
    registration: ServiceWorkerRegistration,
    /// The service worker of the release that this page is running.
    first: OnceCell<ServiceWorker>,
    tell: Callback<News>,
}

impl Watcher {
    fn listen(
        self: &Rc<Self>,
        target: &EventTarget,
        name: &'static str,
        handle: fn(&Rc<Self>, &Event),
    ) {
        let watcher = self.clone();
        EventListener::new(target, name, move |event| handle(&watcher, event)).forget();
    }

    /// Has the service worker check its cache, and notices a newer release.
    fn look(&self) {
        let Some(active) = self.registration.active() else {
            return;
        };
        let _ = active.post_message(&"check".into());
        // A worker other than the first means that another tab has taken the update.
        if self.registration.waiting().is_some()
            || *self.first.get_or_init(|| active.clone()) != active
        {
            self.tell.emit(News::UpdateReady);
        }
    }

    fn hear_check(self: &Rc<Self>, message: &Event) {
        let is_ready = message.unchecked_ref::<MessageEvent>().data().is_truthy();
        self.tell.emit(News::Ready(is_ready));
    }

    fn follow_download(self: &Rc<Self>) {
        if let Some(worker) = self.registration.installing() {
            self.listen(&worker, "statechange", Self::hear_download);
        }
    }

    fn hear_download(self: &Rc<Self>, change: &Event) {
        let worker: ServiceWorker = change.target_unchecked_into();
        if worker.state() == ServiceWorkerState::Redundant && self.registration.active().is_none() {
            self.tell.emit(News::Ready(false));
        }
        self.look();
    }

    /// An installed app may stay open for weeks and never navigate, and meanwhile another app on
    /// the origin may empty the caches.
    fn come_back(&self) {
        if document().hidden() {
            return;
        }
        if let Ok(update) = self.registration.update() {
            spawn_local(async { _ = JsFuture::from(update).await });
        }
        self.look();
    }
}

/// Reloads into the new release.
pub async fn take_update() {
    let reload = || _ = window().location().reload();
    let registration = registration_from(container().get_registration()).await;
    match registration.and_then(|registration| registration.waiting()) {
        Some(worker) => {
            EventListener::once(&container(), "controllerchange", move |_| reload()).forget();
            let _ = worker.post_message(&"activate".into());
        }
        None => reload(),
    }
}
