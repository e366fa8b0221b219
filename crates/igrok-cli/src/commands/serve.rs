//! `igrok serve`

use std::net::{Ipv4Addr, TcpListener};
use std::process::{Command, Stdio};

use igrok::phrase;
use serde_json::json;

use super::Context;
use crate::failure::{At, Result};
use crate::{console, server};

const USUAL_PORT: u16 = 8162;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The port on this computer; 0 picks a free one [default: 8162, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Open the app in the browser
    #[arg(long)]
    open: bool,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match args.port {
        Some(port) => bind(port).at(format_args!("--port {port}"))?,
        None => bind(USUAL_PORT).or_else(|_| bind(0)).at(phrase!("listening"))?,
    };
    let address = format!("http://{}", listener.local_addr().at(phrase!("listening"))?);
    context.console.report(&json!({ "address": address }), || address.clone())?;
    if args.open {
        open(address);
    }
    server::serve(listener, context.catalogue.clone(), context.seed)
}

fn open(address: String) {
    let program = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    // Some openers stay until the browser closes.
    std::thread::spawn(move || {
        if let Err(error) =
            Command::new(program).arg(&address).stdin(Stdio::null()).stdout(Stdio::null()).status()
        {
            console::warn(phrase!("open-yourself", error, address).at(program));
        }
    });
}
